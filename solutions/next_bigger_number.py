from __future__ import annotations


def solution(n: int) -> int:
    """Carry the lowest run of ones one place up, then put the ones that were lost at the bottom.

    Counting up from n until the ones match also works, in up to n steps. This is O(log n).
    """
    lowest_one = n & -n
    carried = n + lowest_one
    lost = bin(n).count("1") - bin(carried).count("1")
    return carried + (1 << lost) - 1
