from __future__ import annotations

from heapq import heappush, heappushpop


def solution(n: int, k: int, enemy: list[int]) -> int:
    """Keep the shields on the k largest rounds so far, in a min-heap.

    Soldiers pay for whichever round drops out of it. O(len(enemy) log k).
    """
    shielded: list[int] = []
    for held, enemies in enumerate(enemy):
        if len(shielded) < k:
            heappush(shielded, enemies)
        else:
            n -= heappushpop(shielded, enemies)
            if n < 0:
                return held
    return len(enemy)
