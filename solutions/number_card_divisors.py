from __future__ import annotations

from functools import reduce
from math import gcd


def solution(arrayA: list[int], arrayB: list[int]) -> int:
    """Only each hand's greatest common divisor is worth trying.

    If that divides a card of the other hand, so does every other common divisor. O(n + log max).
    """
    return max(best(arrayA, arrayB), best(arrayB, arrayA))


def best(own: list[int], other: list[int]) -> int:
    divisor = reduce(gcd, own)
    return divisor if all(card % divisor for card in other) else 0
