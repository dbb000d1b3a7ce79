from __future__ import annotations

from itertools import accumulate


def solution(d: list[int], budget: int) -> int:
    """Grant the smallest requests first, and count the running totals that fit. O(n log n)."""
    return sum(total <= budget for total in accumulate(sorted(d)))
