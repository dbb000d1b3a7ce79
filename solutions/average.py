from __future__ import annotations


def solution(arr: list[int]) -> float:
    """Add first and divide once, with `/`, which keeps the fraction. O(n)."""
    return sum(arr) / len(arr)
