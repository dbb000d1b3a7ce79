from __future__ import annotations


def solution(k: int, m: int, score: list[int]) -> int:
    """Box the apples from the best down, so that every m-th one sets a price.

    Stepping through the list avoids copying what is left for each box. O(n log n).
    """
    return m * sum(sorted(score, reverse=True)[m - 1 :: m])
