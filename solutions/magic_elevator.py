from __future__ import annotations


def solution(storey: int) -> int:
    """Clear the digits from the lowest up, each by going to the nearer multiple of ten.

    A 5 costs the same either way, so go up only if the carry makes the next digit cheaper, which
    it does from 5 on. O(log n).
    """
    presses = 0
    while storey:
        storey, digit = divmod(storey, 10)
        if digit > 5 or (digit == 5 and storey % 10 >= 5):
            presses += 10 - digit
            storey += 1
        else:
            presses += digit
    return presses
