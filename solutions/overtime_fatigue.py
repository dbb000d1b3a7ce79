from __future__ import annotations

import heapq


def solution(n: int, works: list[int]) -> int:
    """An hour saves the most on the largest task, so keep the tasks in a heap.

    heapq gives the least first, so it holds them negated. O(len(works) + n log len(works)).
    """
    if sum(works) <= n:
        return 0
    heap = [-work for work in works]
    heapq.heapify(heap)
    for _ in range(n):
        largest = heapq.heappop(heap)
        heapq.heappush(heap, largest + 1)
    return sum(work * work for work in heap)
