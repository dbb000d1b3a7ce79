from __future__ import annotations

from heapq import heappop, heappush


def solution(k: int, score: list[int]) -> list[int]:
    """Keep the hall in a min-heap: its top is the day's answer, and the next to go. O(n log k)."""
    hall: list[int] = []
    lowest = []
    for points in score:
        heappush(hall, points)
        if len(hall) > k:
            heappop(hall)
        lowest.append(hall[0])
    return lowest
