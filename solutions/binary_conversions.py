from __future__ import annotations


def solution(s: str) -> list[int]:
    """Count the ones instead of deleting anything.

    A string of length n gives one of about log n, so the first round is nearly all the work. O(n).
    """
    conversions = zeros = 0
    while s != "1":
        conversions += 1
        zeros += s.count("0")
        s = format(s.count("1"), "b")
    return [conversions, zeros]
