"""Values drawn with nothing left out, over as many lines as they need."""

import sys
from typing import Any

from judge.kinds.kind import Grid, Lines
from judge.messages.columns import width
from judge.messages.values import start_of
from judge.messages.wording import Wording
from judge.report.text import pad_left
from judge.report.values import is_grid


def draw_whole(value: Any, room: int, words: Wording) -> list[str]:
    """Breaks a list between its items. A text is never broken, so that it can be copied."""
    if isinstance(value, Grid):
        from judge.report.grids import draw_grid

        return draw_grid(value, room, words, is_whole=True)
    if isinstance(value, Lines):
        return [_written(line) for line in value.text.removesuffix("\n").split("\n")]
    if not is_grid(value):
        return _wrapped(value, room)
    if isinstance(value[0], list):
        rows = [list(map(_written, row)) for row in value]
        widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
        if sum(widths) + 2 * len(widths) <= room:
            return [f"[{', '.join(map(pad_left, row, widths))}]" for row in rows]
    return [line for row in value for line in _wrapped(row, room)]


def _written(value: Any) -> str:
    return start_of(value, sys.maxsize - 1)


def _wrapped(value: Any, room: int) -> list[str]:
    if not isinstance(value, list) or width(_written(value)) <= room:
        return [_written(value)]
    lines: list[str] = []
    for item in value:
        first, *rest = _wrapped(item, room - 2)
        if lines and not rest and width(f"{lines[-1]} {first},") <= room:
            lines[-1] += f" {first}"
        else:
            lines += [f" {line}" for line in (first, *rest)]
        lines[-1] += ","
    return ("[" + "\n".join(lines)[1:-1] + "]").split("\n")
