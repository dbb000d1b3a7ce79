"""A small scatter plot in ASCII, with both axes logarithmic."""

import math
from collections.abc import Callable

from judge.report.text import pad

_HEIGHT = 8
_MARGIN = 10


def plot(
    title: str, series: dict[str, list[tuple[int, float]]], label: Callable[[float], str], room: int
) -> list[str]:
    """Draws each series with its key as the mark. Where two meet, the first shows."""
    xs, ys = ([point[axis] for points in series.values() for point in points] for axis in (0, 1))
    columns = room - _MARGIN - 2
    bottom, top = min(ys), max(*ys, 2 * min(ys))
    rows = [[" "] * columns for _ in range(_HEIGHT)]
    for mark, points in reversed(series.items()):
        for x, y in points:
            rows[-1 - _place(y, bottom, top, _HEIGHT)][_place(x, min(xs), max(xs), columns)] = mark
    labels = [label(top), *[""] * (_HEIGHT - 2), label(bottom)]
    first = f"n = {min(xs):,}"
    lines = [
        " " * (_MARGIN + 2) + title,
        *(f"{text:>{_MARGIN}} |{''.join(row)}" for text, row in zip(labels, rows, strict=True)),
        " " * _MARGIN + " +" + "-" * columns,
        " " * (_MARGIN + 2) + first + f" {max(xs):,}".rjust(columns - len(first)),
    ]
    return [pad(line, room) for line in lines]


def _place(value: float, low: float, high: float, steps: int) -> int:
    return round((steps - 1) * math.log(value / low) / math.log(high / low)) if high > low else 0
