"""A table of a database, or a query's answer, drawn in a given number of columns."""

import sys

from judge.kinds.kind import Grid, Mark
from judge.messages.columns import clip, width
from judge.messages.wording import Wording
from judge.problems.cells import cell_text
from judge.report.text import one_line, pad

_MOST_ROWS, _MOST_CELL_WIDTH = 20, 60
_BAR = " | "


def mark_name(mark: Mark, words: Wording) -> str:
    return {
        Mark.MISSING: words.text("missing row"),
        Mark.EXTRA: words.text("extra row"),
        Mark.CHANGED: words.text("differs"),
        Mark.MISPLACED: words.text("out of order"),
    }[mark]


def rows_shown(grid: Grid, most: int) -> range:
    """Returns which rows to show: those round the first that is marked."""
    first = max(0, min(min(grid.marks, default=0) - most // 4, len(grid.rows) - most))
    return range(first, min(len(grid.rows), first + most))


def extent(grid: Grid, shown: range, words: Wording) -> str:
    """Returns a note on what is shown, if that is not plain to see."""
    if not grid.rows:
        return words.text("(no rows)")
    if len(shown) == len(grid.rows):
        return ""
    span = {"first": shown.start + 1, "last": shown.stop, "count": len(grid.rows)}
    return words.text("(rows {first} to {last} of {count:,})", **span)


def draw_grid(grid: Grid, room: int, words: Wording, is_whole: bool = False) -> list[str]:
    """Draws it. Columns that do not fit side by side go on in a further block below."""
    shown = rows_shown(grid, len(grid.rows) if is_whole else _MOST_ROWS)
    notes = [f"< {mark_name(grid.marks[at], words)}" if at in grid.marks else "" for at in shown]
    room -= max(map(width, notes), default=0) + 2 * any(notes)
    most = sys.maxsize - 1 if is_whole else max(8, min(_MOST_CELL_WIDTH, room))
    rows = [
        [clip(one_line(cell_text(cell)[: most + 1]), most) for cell in row]
        for row in (grid.columns, *(grid.rows[at] for at in shown))
    ]
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    lines: list[str] = []
    for block in _blocks(widths, room):
        heading, *body = (_BAR.join(pad(row[at], widths[at]) for at in block) for row in rows)
        lines += [""] * bool(lines) + [heading, "-+-".join("-" * widths[at] for at in block)]
        lines += [f"{line}  {note}" for line, note in zip(body, notes, strict=True)]
    return [line.rstrip() for line in lines] + list(filter(None, [extent(grid, shown, words)]))


def _blocks(widths: list[int], room: int) -> list[list[int]]:
    blocks: list[list[int]] = []
    used = room
    for at, each in enumerate(widths):
        used += len(_BAR) + each
        if used > room:
            blocks.append([])
            used = each
        blocks[-1].append(at)
    return blocks
