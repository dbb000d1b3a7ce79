from __future__ import annotations


def solution(n: int) -> int:
    """The remainder is 1 when x is above 1 and divides n - 1, so find its least such divisor.

    If there is none up to its square root, n - 1 is prime and is the answer itself. O(sqrt n).
    """
    x = 2
    while x * x <= n - 1:
        if (n - 1) % x == 0:
            return x
        x += 1
    return n - 1
