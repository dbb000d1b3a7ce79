from __future__ import annotations

from math import isqrt


def solution(n: int) -> int:
    """Divisors come in pairs d and n / d, of which one is at most the square root.

    A set keeps the root of a square from counting twice. O(sqrt n).
    """
    divisors: set[int] = set()
    for divisor in range(1, isqrt(n) + 1):
        if n % divisor == 0:
            divisors.update((divisor, n // divisor))
    return sum(divisors)
