from __future__ import annotations

from math import isqrt


def solution(e: int, starts: list[int]) -> list[int]:
    """A number is in the table once for each divisor. Count those in pairs, as a sieve would.

    Then one pass down from e finds the best number from every start on. O(e log e).
    """
    cells = [0] * (e + 1)
    for low in range(1, isqrt(e) + 1):
        cells[low * low] += 1
        for product in range(low * (low + 1), e + 1, low):
            cells[product] += 2
    best, best_from = e, [e] * (e + 1)
    for number in range(e, 0, -1):
        if cells[number] >= cells[best]:
            best = number
        best_from[number] = best
    return [best_from[start] for start in starts]
