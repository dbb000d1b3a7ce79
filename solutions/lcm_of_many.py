from __future__ import annotations

from math import gcd


def solution(arr: list[int]) -> int:
    """Take in one number at a time, by lcm(a, b) = a / gcd(a, b) * b.

    Dividing first keeps every step within the answer, which matters in 32 bits. O(n log max).
    """
    multiple = 1
    for number in arr:
        multiple = multiple // gcd(multiple, number) * number
    return multiple
