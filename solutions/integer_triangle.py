from __future__ import annotations


def solution(triangle: list[list[int]]) -> int:
    """From the bottom up, best[j] is the largest sum from place j of this row down. O(cells)."""
    best = triangle[-1]
    for row in reversed(triangle[:-1]):
        best = [number + max(best[j], best[j + 1]) for j, number in enumerate(row)]
    return best[0]
