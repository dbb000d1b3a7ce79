from __future__ import annotations

from itertools import combinations
from math import isqrt


def solution(nums: list[int]) -> int:
    """Try every triple. A sum that is not prime has a divisor no greater than its square root.

    O(n^3 * sqrt(largest sum)), and there are at most 19,600 triples.
    """
    return sum(is_prime(sum(triple)) for triple in combinations(nums, 3))


def is_prime(number: int) -> bool:
    """For a number of at least 2, as every sum is."""
    return all(number % divisor for divisor in range(2, isqrt(number) + 1))
