from __future__ import annotations


def solution(a: list[int], b: list[int]) -> int:
    """Walk the two lists together. The sum is within 10^9, so it fits 32 bits. O(n)."""
    return sum(x * y for x, y in zip(a, b))
