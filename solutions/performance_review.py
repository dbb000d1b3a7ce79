from __future__ import annotations


def solution(scores: list[list[int]]) -> int:
    """Go from the highest a down, and remember the highest b so far: anybody under it is left out.

    Among equal a, the lower b goes first, so that they cannot put each other out. O(n log n).
    """
    own_a, own_b = scores[0]
    if any(a > own_a and b > own_b for a, b in scores):
        return -1
    rank, highest_b = 1, 0
    for a, b in sorted(scores, key=lambda score: (-score[0], score[1])):
        if b >= highest_b:
            highest_b = b
            if a + b > own_a + own_b:
                rank += 1
    return rank
