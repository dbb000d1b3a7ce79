from __future__ import annotations


def solution(n: int) -> list[int]:
    """Dividing by ten leaves the last digit over, so they come out in the right order. O(log n)."""
    digits = []
    while n:
        n, digit = divmod(n, 10)
        digits.append(digit)
    return digits
