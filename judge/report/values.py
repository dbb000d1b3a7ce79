"""Values drawn in a given number of columns, with what does not fit left out."""

from typing import Any

from judge.kinds.kind import Grid, Lines
from judge.messages.columns import head, width
from judge.messages.values import start_of
from judge.messages.wording import Wording
from judge.report.boards import Board, plain
from judge.report.whole_values import aligned, wrapped

#: A grid is drawn whole up to this many rows. Of a taller one, a few say enough.
_MOST_ROWS, _SOME_ROWS = 20, 7


def draw(value: Any, room: int, words: Wording, focus: tuple[int, ...] = ()) -> list[str]:
    """Draws a board as a grid, a program's text line by line, and all else as a list is typed."""
    if isinstance(value, Grid):
        from judge.report.grids import draw_grid

        return draw_grid(value, room, words)
    if isinstance(value, Lines):
        value = value.text.removesuffix("\n").split("\n")
    elif isinstance(value, Board) and len(value.rows) > 1:
        value = value.rows
    else:
        return _as_typed(plain(value), room, words, focus)
    shown = len(value) if len(value) <= _MOST_ROWS else _SOME_ROWS
    first = max(0, min(focus[0] - shown // 2, len(value) - shown)) if focus else 0
    rows = value[first : first + shown]
    lines = [words.value(row, room, focus[1:]) for row in rows]
    if isinstance(rows[0], list):
        cells = [[start_of(cell, room) for cell in row[:room]] for row in rows]
        lines = aligned(cells, room) or lines
    if len(rows) < len(value):
        span = {"first": first, "last": first + len(rows) - 1, "count": len(value)}
        lines.append(head(words.text("(rows {first} to {last} of {count:,})", **span), room))
    return lines


def _as_typed(value: Any, room: int, words: Wording, focus: tuple[int, ...]) -> list[str]:
    """A list of rows or texts may take a few lines, if that shows all of it."""
    has_rows = isinstance(value, list) and value and isinstance(value[0], list | str)
    if has_rows and len(start_of(value, room * _SOME_ROWS)) <= room * _SOME_ROWS:
        lines = wrapped(value, room)
        if max(map(width, lines)) <= room:
            return lines
    return [words.value(value, room, focus)]
