"""Values drawn in a given number of columns, with what does not fit left out."""

from typing import Any

from judge.kinds.kind import Grid, Lines
from judge.messages.columns import head, width
from judge.messages.values import start_of
from judge.messages.wording import Wording
from judge.report.text import pad_left

#: A grid is drawn whole up to this many rows. Of a taller one, a few say enough.
_MOST_ROWS, _SOME_ROWS = 20, 7


def is_grid(value: Any) -> bool:
    if not isinstance(value, list) or len(value) < 2 or type(value[0]) not in (str, list):
        return False
    if any(type(row) is not type(value[0]) or len(row) != len(value[0]) for row in value):
        return False
    return len(value[0]) > 0 and not isinstance(value[0][0], list)


def draw(value: Any, room: int, words: Wording, focus: tuple[int, ...] = ()) -> list[str]:
    """Draws a grid as a grid, a program's text line by line, and all else on one line."""
    if isinstance(value, Grid):
        from judge.report.grids import draw_grid

        return draw_grid(value, room, words)
    if isinstance(value, Lines):
        value = value.text.removesuffix("\n").split("\n")
    elif not is_grid(value):
        return [words.value(value, room, focus)]
    shown = len(value) if len(value) <= _MOST_ROWS else _SOME_ROWS
    first = max(0, min(focus[0] - shown // 2, len(value) - shown)) if focus else 0
    rows = value[first : first + shown]
    lines = [words.value(row, room, focus[1:]) for row in rows]
    if isinstance(rows[0], list):
        cells = [[start_of(cell, room) for cell in row[:room]] for row in rows]
        widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
        if sum(widths) + 2 * len(widths) <= room:
            lines = [_aligned(row, widths) for row in cells]
    if len(rows) < len(value):
        span = {"first": first, "last": first + len(rows) - 1, "count": len(value)}
        lines.append(head(words.text("(rows {first} to {last} of {count:,})", **span), room))
    return lines


def _aligned(cells: list[str], widths: list[int]) -> str:
    return f"[{', '.join(map(pad_left, cells, widths))}]"
