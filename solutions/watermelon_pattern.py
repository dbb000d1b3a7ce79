from __future__ import annotations


def solution(n: int) -> str:
    """Write the pair as often as it fits, and its first half once more if n is odd. O(n)."""
    return "수박" * (n // 2) + "수" * (n % 2)
