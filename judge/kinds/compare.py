"""Whether an answer is right, and if not, where it first goes wrong."""

import math
from enum import Enum, auto
from typing import Any, NamedTuple

from judge.problems.model import Comparison


class Mismatch(Enum):
    TYPE = auto()
    VALUE = auto()
    LENGTH = auto()
    #: The right elements in the wrong order.
    ORDER = auto()
    #: In an unordered list, an expected element has no partner.
    MISSING = auto()
    #: The problem's own `check` refuses it. `expected` is then the reason.
    REFUSED = auto()
    #: A query's rows are wrong. `expected` is then a RowsDiffer.
    ROWS = auto()


class Difference(NamedTuple):
    mismatch: Mismatch
    #: The indexes that lead from the whole answers to the two parts below.
    path: tuple[int, ...]
    expected: Any
    actual: Any


def compare(expected: Any, actual: Any, comparison: Comparison) -> Difference | None:
    difference = _first_difference(expected, actual, comparison.tolerance)
    if difference is None or not (isinstance(expected, list) and isinstance(actual, list)):
        return difference
    if len(expected) != len(actual):
        return (
            difference if comparison.ordered else Difference(Mismatch.LENGTH, (), expected, actual)
        )
    if comparison.ordered:
        is_shuffled = sorted(map(_order, expected)) == sorted(map(_order, actual))
        return difference._replace(mismatch=Mismatch.ORDER) if is_shuffled else difference
    missing = _unmatched(expected, actual, comparison.tolerance)
    if not missing:
        return None
    if difference.mismatch is Mismatch.TYPE:
        return difference
    return Difference(Mismatch.MISSING, (), missing[0], actual)


def _kind(value: Any) -> type:
    return int if type(value) is float else type(value)


def _first_difference(expected: Any, actual: Any, tolerance: float) -> Difference | None:
    if _kind(expected) is not _kind(actual):
        return Difference(Mismatch.TYPE, (), expected, actual)
    if not isinstance(expected, list):
        same = (
            _close(expected, actual, tolerance) if type(expected) is float else expected == actual
        )
        return None if same else Difference(Mismatch.VALUE, (), expected, actual)
    if expected == actual and {*map(type, expected), *map(type, actual)} in ({int}, {str}):
        return None
    for index, (wanted, got) in enumerate(zip(expected, actual, strict=False)):
        if inner := _first_difference(wanted, got, tolerance):
            return inner._replace(path=(index, *inner.path))
    if len(expected) != len(actual):
        return Difference(Mismatch.LENGTH, (), expected, actual)
    return None


def _close(expected: float, actual: float, tolerance: float) -> bool:
    try:
        return math.isfinite(actual) and abs(actual - expected) <= tolerance * max(1, abs(expected))
    except OverflowError:
        return False


def _order(value: Any) -> tuple[Any, ...]:
    """Returns a key that sorts values of any types, and is equal only for an exact match."""
    if isinstance(value, list):
        return ("list", *map(_order, value))
    if type(value) in (bool, str) or (type(value) in (int, float) and value == value):
        return (_kind(value).__name__, value)
    return ("other",)


def _has_float(value: Any) -> bool:
    return any(map(_has_float, value)) if isinstance(value, list) else type(value) is float


def _unmatched(expected: list[Any], actual: list[Any], tolerance: float) -> list[Any]:
    """Returns the expected elements left over when as many as possible are paired off."""
    if any(isinstance(each, list) and _has_float(each) for each in expected):
        return _unmatched_rows(sorted(expected, key=_order), sorted(actual, key=_order), tolerance)
    missing = []
    waiting = sorted(actual, key=_order, reverse=True)
    for wanted in sorted(expected, key=_order):
        while waiting and _first_difference(wanted, waiting[-1], tolerance):
            if _order(waiting[-1]) > _order(wanted):
                missing.append(wanted)
                break
            waiting.pop()
        else:
            if waiting:
                waiting.pop()
            else:
                missing.append(wanted)
    return missing


def _unmatched_rows(expected: list[Any], actual: list[Any], tolerance: float) -> list[Any]:
    """Returns the first expected row that can have no partner, in a list, or an empty list.

    Rows that are only nearly equal may sort differently, so this is a bipartite matching.
    """

    def fits(row: int, other: int) -> bool:
        return _first_difference(expected[row], actual[other], tolerance) is None

    partner = {index: index for index in range(len(expected)) if fits(index, index)}
    for start in [index for index in range(len(expected)) if index not in partner]:
        # Each actual row reached, with the one whose partner would move to it.
        reached: dict[int, int | None] = {}
        queue: list[int | None] = [None]
        for previous in queue:
            row = start if previous is None else partner[previous]
            found = [
                other for other in range(len(actual)) if other not in reached and fits(row, other)
            ]
            reached.update(dict.fromkeys(found, previous))
            free = next((other for other in found if other not in partner), None)
            if free is not None:
                break
            queue += found
        else:
            return [expected[start]]
        while free is not None:
            previous = reached[free]
            partner[free] = start if previous is None else partner[previous]
            free = previous
    return []
