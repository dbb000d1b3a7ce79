from __future__ import annotations

from math import isqrt


def solution(number: int, limit: int, power: int) -> int:
    """Divisors come in pairs around the square root, so look for the smaller of each pair.

    A square's root is its own partner, and counts once. O(n sqrt n).
    """
    iron = 0
    for knight in range(1, number + 1):
        root = isqrt(knight)
        divisors = 2 * len([d for d in range(1, root + 1) if knight % d == 0])
        if root * root == knight:
            divisors -= 1
        iron += power if divisors > limit else divisors
    return iron
