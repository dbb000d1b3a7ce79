"""Values as HTML: grids as grids, differences marked, and long values cut round what matters."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup
from nicegui import ui

from judge.kinds.kind import Grid, Lines
from judge.messages.values import start_of
from judge.messages.wording import Wording
from judge.problems.cells import cell_text
from judge.report.grids import extent, mark_name, rows_shown
from judge.report.text import harmless
from judge.report.values import is_grid

#: What is shown of a value: items or lines, a grid's rows and columns, and characters.
_ITEMS, _ROWS, _COLUMNS, _CHARACTERS = 60, 20, 30, 300
_ITEM_ROOM = 60
#: Words of one length are a board only if they are made of this few different marks.
_MOST_MARKS = 6
_SHADES = 5
_NOTHING = object()


def show_value(
    value: Any, words: Wording, other: Any = _NOTHING, focus: Sequence[int] = ()
) -> None:
    """Shows a value. What differs from `other` is marked, and the part at `focus` is never cut."""
    other = value if other is _NOTHING else other
    ui.html(_drawn(value, other, [*focus, 0, 0], words), sanitize=True).classes("value")


def _tag(name: str, content: str, classes: str = "") -> Markup:
    """Returns an element. Content that is not markup already is escaped."""
    safe = content if isinstance(content, Markup) else harmless(content)
    return Markup('<{0} class="{1}">{2}</{0}>').format(name, classes, safe)


def _drawn(value: Any, other: Any, focus: list[int], words: Wording) -> Markup:
    if isinstance(value, Grid):
        return _rows(value, words)
    if isinstance(value, Lines):
        lines, others = (_lines(each) for each in (value, other))
        shown = _window(len(lines), focus[0], _ITEMS)
        rows = (_marked(lines[at][:_CHARACTERS] + "\n", lines, others, at) for at in shown)
        return _tag("pre", Markup().join(rows)) + _extent(shown, len(lines), words)
    if is_grid(value) and _is_board(value):
        return _grid(value, other, focus, words)
    if isinstance(value, list):
        shown = _window(len(value), focus[0], _ITEMS)
        items = [
            _marked(words.value(value[at], _ITEM_ROOM, tuple(focus[1:2])), value, other, at)
            for at in shown
        ]
        return _enclosed("[", ", ", "]", items, shown, len(value), words)
    if isinstance(value, str):
        shown = _window(len(value), focus[0], _CHARACTERS)
        items = [_marked(start_of(value[at], 2)[1:-1], value, other, at) for at in shown]
        return _enclosed('"', "", '"', items, shown, len(value), words)
    return _marked(words.value(value, _CHARACTERS), [value], [other], 0)


def _rows(grid: Grid, words: Wording) -> Markup:
    def row(at: int) -> Markup:
        cells = [
            _tag(
                "td",
                cell_text(cell)[:_CHARACTERS],
                "differs" if (at, column) in grid.changed_cells else "null" * (cell is None),
            )
            for column, cell in enumerate(grid.rows[at][:_COLUMNS])
        ]
        if mark := grid.marks.get(at):  # First, since a wide table's end is out of sight.
            cells.insert(0, _tag("td", mark_name(mark, words), "note"))
        elif grid.marks:
            cells.insert(0, _tag("td", "", "note"))
        return _tag("tr", Markup().join(cells), mark.name.lower() if mark else "")

    shown = rows_shown(grid, _ITEMS)
    names = [_tag("th", "", "note")] * bool(grid.marks)
    names += [_tag("th", name[:_ITEM_ROOM]) for name in grid.columns[:_COLUMNS]]
    body = _tag("tr", Markup().join(names)) + Markup().join(map(row, shown))
    note = extent(grid, shown, words)
    return _tag("table", body, "rows") + (_tag("small", note) if note else Markup())


def _lines(value: Any) -> list[str]:
    lines = str(value.text if isinstance(value, Lines) else "").rstrip().split("\n")
    return [line.rstrip() for line in lines]


def _window(length: int, focus: int, most: int) -> range:
    first = max(0, min(focus - most // 2, length - most))
    return range(first, min(length, first + most))


def _part(whole: Any, at: int) -> Any:
    return whole[at] if isinstance(whole, list | str) and at < len(whole) else _NOTHING


def _differs(whole: Any, other: Any, at: int) -> bool:
    ours, theirs = whole[at], _part(other, at)
    return whole is not other and ours != theirs


def _marked(written: str, whole: Any, other: Any, at: int) -> Markup:
    if _differs(whole, other, at):
        return _tag("mark", written)
    return Markup.escape(harmless(written))


def _enclosed(
    start: str,
    between: str,
    end: str,
    items: list[Markup],
    shown: range,
    length: int,
    words: Wording,
) -> Markup:
    parts = ["…"] * bool(shown.start) + items + ["…"] * (shown.stop < length)
    return start + Markup(between).join(parts) + end + _extent(shown, length, words)


def _extent(shown: range, length: int, words: Wording) -> Markup:
    if len(shown) == length:
        return Markup()
    span = {"first": shown.start, "last": shown.stop - 1, "count": length}
    return _tag("small", words.text("index {first:,} to {last:,} of {count:,}", **span))


def _is_board(rows: list[Any]) -> bool:
    if isinstance(rows[0], list):
        return True
    cells = "".join(row[:_COLUMNS] for row in rows[:_ROWS])
    marks = set(cells)
    return len(rows[0]) > 1 and (len(marks) <= _MOST_MARKS or cells.count(".") > len(cells) / 5)


def _grid(rows: list[Any], other: Any, focus: list[int], words: Wording) -> Markup:
    down, across = _window(len(rows), focus[0], _ROWS), _window(len(rows[0]), focus[1], _COLUMNS)
    cells = {
        (y, x): _cell(rows[y][x], isinstance(rows[y], str), words) for y in down for x in across
    }
    # Where there are few kinds of cell, shades show the shape at a glance.
    kinds = sorted(set(cells.values()))
    is_shaded = len(kinds) <= min(_SHADES, len(across))
    shades = {kind: f"shade-{n}" for n, kind in enumerate(kinds) if is_shaded}

    def cell(y: int, x: int) -> Markup:
        is_marked = _differs(rows[y], _part(other, y), x)
        return _tag("td", cells[y, x], "differs" if is_marked else shades.get(cells[y, x], ""))

    body = (_tag("tr", Markup().join(cell(y, x) for x in across)) for y in down)
    table = _tag("table", Markup().join(body), "grid")
    if (len(down), len(across)) == (len(rows), len(rows[0])):
        return table
    size = {"rows": len(rows), "columns": len(rows[0]), "row": down.start, "column": across.start}
    note = words.text("a part of {rows:,} × {columns:,}, from [{row}][{column}]", **size)
    return table + _tag("small", note)


def _cell(value: Any, is_character: bool, words: Wording) -> str:
    return start_of(value, 2)[1:-1] if is_character else words.value(value, 24)
