"""Values drawn in a given number of columns, with what does not fit left out."""

from typing import Any

from judge.problems.types import type_of
from judge.report.text import clip, count, head, width

#: A grid is drawn whole up to this many rows. Of a taller one, a few say enough.
_MOST_ROWS, _SOME_ROWS = 20, 7
_ESCAPES = {'"': '\\"', "\\": "\\\\"}


def type_name(value: Any) -> str:
    return "None" if value is None else str(type_of(value) or type(value).__name__)


def _escaped(text: str) -> str:
    return "".join(
        _ESCAPES.get(char, char) if char.isprintable() else char.encode("unicode_escape").decode()
        for char in text
    )


def _start_of(value: Any, room: int) -> str:
    """The value written out, but stopping somewhere past `room` characters."""
    if isinstance(value, str):
        return f'"{_escaped(value[: max(room, 0) + 1])}"'
    if not isinstance(value, list):
        return str(value).lower() if isinstance(value, bool) else str(value)
    text = ""
    for index, item in enumerate(value):
        if len(text) > room:
            break
        text += (", " if index else "") + _start_of(item, room - len(text))
    return f"[{text}]"


def inline(value: Any, room: int, focus: tuple[int, ...] = ()) -> str:
    """One line. If some must be left out, what stays is the part round the indexes in `focus`."""
    whole = _start_of(value, room)
    if width(whole) <= room:
        return whole
    if not isinstance(value, list | str):
        size = f" ({count(len(whole.lstrip('-')), 'digit')})" if type(value) is int else ""
        return clip(whole, max(room - len(size), 8)) + size
    size = f" ({count(len(value), 'item' if isinstance(value, list) else 'char')})"
    if room < 30:
        size = ""
    room -= len(size)
    if isinstance(value, str):
        first = max(0, focus[0] - room // 6) if focus else 0
        text = ("..." if first else "") + _escaped(value[first : first + room])
        return f'"{clip(text, max(room - 2, 6))}"{size}'
    return _some_items(value, room, focus) + size


def _some_items(items: list[Any], room: int, focus: tuple[int, ...]) -> str:
    wanted = min(focus[0], len(items) - 1) if focus else 0
    before = items[max(0, wanted - 2) : wanted]
    if width(_start_of(before, room)) > room // 3:
        before = []
    first = wanted - len(before)
    parts = ["..."] * bool(first) + [_start_of(item, room) for item in before]
    for index in range(wanted, len(items)):
        left = room - width(", ".join([*parts, "[]"])) - (5 if index + 1 < len(items) else 0)
        if index > wanted and width(_start_of(items[index], room)) > left:
            parts.append("...")
            break
        parts.append(inline(items[index], max(left, 8), focus[1:]) if room > 8 else "...")
    return f"[{', '.join(parts)}]"


def _is_grid(value: Any) -> bool:
    if not isinstance(value, list) or len(value) < 2 or type(value[0]) not in (str, list):
        return False
    if any(type(row) is not type(value[0]) or len(row) != len(value[0]) for row in value):
        return False
    return len(value[0]) > 0 and not isinstance(value[0][0], list)


def draw(value: Any, room: int, focus: tuple[int, ...] = (), as_lines: bool = False) -> list[str]:
    """A grid as a grid, a program's input or output line by line, and the rest on one line."""
    if as_lines:
        value = value.removesuffix("\n").split("\n")
    elif not _is_grid(value):
        return [inline(value, room, focus)]
    shown = len(value) if len(value) <= _MOST_ROWS else _SOME_ROWS
    first = max(0, min(focus[0] - shown // 2, len(value) - shown)) if focus else 0
    rows = value[first : first + shown]
    lines = [inline(row, room, focus[1:]) for row in rows]
    if isinstance(rows[0], list):
        cells = [[_start_of(cell, room) for cell in row[:room]] for row in rows]
        widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
        if sum(widths) + 2 * len(widths) <= room:
            lines = [_aligned(row, widths) for row in cells]
    if len(rows) < len(value):
        lines.append(head(f"(rows {first} to {first + len(rows) - 1} of {len(value):,})", room))
    return lines


def _aligned(cells: list[str], widths: list[int]) -> str:
    padded = (" " * (room - width(cell)) + cell for cell, room in zip(cells, widths, strict=True))
    return f"[{', '.join(padded)}]"
