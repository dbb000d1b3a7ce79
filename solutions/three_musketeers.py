from __future__ import annotations

from itertools import combinations


def solution(number: list[int]) -> int:
    """Try every three students: there are at most 286 ways to pick them. O(n^3)."""
    return sum(sum(three) == 0 for three in combinations(number, 3))
