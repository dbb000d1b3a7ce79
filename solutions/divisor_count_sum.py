from __future__ import annotations

from math import isqrt


def solution(left: int, right: int) -> int:
    """Divisors pair up, except for a square's root, so only squares have an odd count. O(n)."""
    return sum(-n if isqrt(n) ** 2 == n else n for n in range(left, right + 1))
