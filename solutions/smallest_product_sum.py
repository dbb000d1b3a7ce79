from __future__ import annotations


def solution(A: list[int], B: list[int]) -> int:
    """Pair the smallest of A with the largest of B, and so on.

    If a < a' and b < b', then a*b' + a'*b is less than a*b + a'*b', so two pairs that rise together
    are better swapped. O(n log n).
    """
    return sum(a * b for a, b in zip(sorted(A), sorted(B, reverse=True)))
