from __future__ import annotations

from itertools import accumulate


def solution(elements: list[int]) -> int:
    """Cut the circle at each place in turn, and gather the running totals from there. O(n^2)."""
    sums: set[int] = set()
    for start in range(len(elements)):
        sums.update(accumulate(elements[start:] + elements[:start]))
    return len(sums)
