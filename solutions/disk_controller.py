from __future__ import annotations

import heapq
from collections import deque


def solution(jobs: list[list[int]]) -> int:
    """Jobs wait in order of request, then in a heap in order of length. O(n log n)."""
    coming = deque(sorted(jobs))
    ready: list[tuple[int, int]] = []
    now = total = 0
    while coming or ready:
        if not ready:
            now = max(now, coming[0][0])  # The disk may have to idle.
        while coming and coming[0][0] <= now:
            requested, length = coming.popleft()
            heapq.heappush(ready, (length, requested))
        length, requested = heapq.heappop(ready)
        now += length
        total += now - requested
    return total // len(jobs)
