from __future__ import annotations

from itertools import combinations


def solution(numbers: list[int]) -> list[int]:
    """Collect the sum of every pair in a set, then sort it, as a set has no order. O(n^2)."""
    return sorted({a + b for a, b in combinations(numbers, 2)})
