from __future__ import annotations

from itertools import accumulate


def solution(sequence: list[int]) -> int:
    """Negate every other element. A stretch then sums to the difference of two prefix sums.

    Either sign may be taken, so the best is the highest prefix sum less the lowest. The empty
    prefix counts too. O(n).
    """
    pulsed = (-value if index % 2 else value for index, value in enumerate(sequence))
    sums = [0, *accumulate(pulsed)]
    return max(sums) - min(sums)
