from __future__ import annotations


def solution(n: int) -> str:
    """It is base 3 with digits worth 1, 2 and 3, so take one away before each division.

    O(log n).
    """
    digits = ""
    while n:
        n, index = divmod(n - 1, 3)
        digits = "124"[index] + digits
    return digits
