"""Values drawn with nothing left out, over as many lines as they need."""

import json
import sys
from contextlib import suppress
from typing import Any

from judge.kinds.kind import Grid, Lines
from judge.messages.columns import width
from judge.messages.values import start_of
from judge.messages.wording import Wording
from judge.problems.cells import cell_as_typed
from judge.report.boards import Board, plain
from judge.report.text import harmless, pad_left


def draw_whole(value: Any, room: int, words: Wording) -> list[str]:
    """Breaks a list between its items. A text is never broken, so that it can be copied."""
    if isinstance(value, Grid):
        from judge.report.grids import draw_grid

        return draw_grid(value, room, words, is_whole=True)
    if isinstance(value, Lines):
        return [_written(line) for line in value.text.removesuffix("\n").split("\n")]
    if not (isinstance(value, Board) and len(value.rows) > 1):
        return wrapped(plain(value), room)
    value = value.rows
    cells = [list(map(_written, row)) for row in value if isinstance(row, list)]
    return aligned(cells, room) or [line for row in value for line in wrapped(row, room)]


def aligned(rows: list[list[str]], room: int) -> list[str]:
    """Returns each row as a list, with the columns lined up, or no lines if they do not fit."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    if sum(widths) + 2 * len(widths) > room:
        return []
    return [f"[{', '.join(map(pad_left, row, widths))}]" for row in rows]


def whole_text(value: Any) -> str:
    """Returns a value as one text, which can be typed back as it is."""
    if isinstance(value, Grid):
        return "\n".join("\t".join(map(cell_as_typed, row)) for row in (value.columns, *value.rows))
    if isinstance(value, Lines):
        return harmless(value.text)
    if isinstance(value, Board):
        return "[" + ",\n ".join(map(whole_text, value.rows)) + "]"
    with suppress(TypeError, ValueError):  # Far quicker, but only for values that JSON has.
        text = json.dumps(plain(value), ensure_ascii=False)
        return text if harmless(text) == text else json.dumps(plain(value))
    return _written(plain(value))


def _written(value: Any) -> str:
    return start_of(value, sys.maxsize - 1)


def wrapped(value: Any, room: int) -> list[str]:
    if not isinstance(value, list) or width(_written(value)) <= room:
        return [_written(value)]
    lines: list[str] = []
    for item in value:
        first, *rest = wrapped(item, room - 2)
        if lines and not rest and width(f"{lines[-1]} {first},") <= room:
            lines[-1] += f" {first}"
        else:
            lines += [f" {line}" for line in (first, *rest)]
        lines[-1] += ","
    return ("[" + "\n".join(lines)[1:-1] + "]").split("\n")
