from __future__ import annotations


def solution(a: int, b: int) -> int:
    """The mean of the numbers is that of the two ends, so multiply it by their count. O(1)."""
    return (a + b) * (abs(a - b) + 1) // 2
