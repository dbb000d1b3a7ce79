from __future__ import annotations

from math import isqrt


def solution(n: int) -> int:
    """isqrt rounds the root down exactly, so squaring it gives n back only for a square. O(1)."""
    root = isqrt(n)
    return (root + 1) ** 2 if root * root == n else -1
