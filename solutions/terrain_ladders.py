from __future__ import annotations

from heapq import heappop, heappush


def solution(land: list[list[int]], height: int) -> int:
    """This is a minimum spanning tree of the cells, where a step that can be walked costs 0.

    Prim's algorithm grows it from one corner, always by the cheapest step. O(n^2 log n).
    """
    left = {(y, x): level for y, row in enumerate(land) for x, level in enumerate(row)}
    heap = [(0, min(left))]
    total = 0
    while left:
        cost, cell = heappop(heap)
        if cell in left:
            level = left.pop(cell)
            total += cost
            y, x = cell
            for other in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                if other in left:
                    gap = abs(left[other] - level)
                    heappush(heap, (gap if gap > height else 0, other))
    return total
