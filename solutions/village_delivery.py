from __future__ import annotations

from collections import defaultdict
from heapq import heappop, heappush


def solution(N: int, road: list[list[int]], K: int) -> int:
    """Dijkstra's algorithm: a village first leaves the heap at its least time.

    Lists of neighbours keep every one of several roads between two villages. O(E log E).
    """
    neighbours = defaultdict(list)
    for a, b, time in road:
        neighbours[a].append((b, time))
        neighbours[b].append((a, time))
    reached = set()
    heap = [(0, 1)]
    while heap:
        spent, village = heappop(heap)
        if spent <= K and village not in reached:
            reached.add(village)
            for other, time in neighbours[village]:
                heappush(heap, (spent + time, other))
    return len(reached)
