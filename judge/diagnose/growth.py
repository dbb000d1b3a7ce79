"""Fits a growth rate to measured times."""

import math
from statistics import linear_regression
from typing import NamedTuple

#: Below this many seconds, a time is mostly the cost of a fresh process touching its memory.
FLOOR = 0.002
#: Each name covers exponents up to its number. Timing cannot tell n from n log n.
_NAMES = {
    "constant": 0.25,
    "√n": 0.7,
    "n or n log n": 1.35,
    "n√n": 1.7,
    "n²": 2.5,
    "n³": 3.5,
    "n⁴": 4.6,
}
_MOST_POINTS = 5
#: The worst factor by which a point may miss its fitted line.
_MOST_MISS = 1.8


class Growth(NamedTuple):
    name: str
    #: log(seconds) = slope * x + intercept, where x is log(n), or n itself if exponential.
    slope: float
    intercept: float

    def seconds_at(self, size: int) -> float:
        x = size if self.name == "exponential" else math.log(size)
        return math.exp(min(self.slope * x + self.intercept, 200))


def fit(points: list[tuple[int, float]]) -> Growth | None:
    """Returns the growth that (size, seconds) points show, in ascending size, if they show one."""
    points = [(size, seconds) for size, seconds in points if seconds >= FLOOR and size > 0]
    points = points[-_MOST_POINTS:]
    if len(points) < 3:
        return None
    times = [math.log(seconds) for _, seconds in points]
    slope, intercept, miss = _line([math.log(size) for size, _ in points], times)
    name = next((name for name, most in _NAMES.items() if slope <= most), None)
    if name is None:
        name = "exponential"
        slope, intercept, miss = _line([float(size) for size, _ in points], times)
    elif points[-1][0] < 2 * points[0][0] or slope < -0.25:
        return None
    return Growth(name, slope, intercept) if miss <= math.log(_MOST_MISS) else None


def _line(xs: list[float], ys: list[float]) -> tuple[float, float, float]:
    slope, intercept = linear_regression(xs, ys)
    miss = max(abs(slope * x + intercept - y) for x, y in zip(xs, ys, strict=True))
    return slope, intercept, miss
