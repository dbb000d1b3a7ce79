from __future__ import annotations

from collections import deque


def solution(n: int, roads: list[list[int]], sources: list[int], destination: int) -> list[int]:
    """Roads go both ways, so one breadth-first search from the destination answers every source.

    O(n + roads).
    """
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in roads:
        neighbours[a].append(b)
        neighbours[b].append(a)
    times = {destination: 0}
    queue = deque([destination])
    while queue:
        region = queue.popleft()
        for other in neighbours[region]:
            if other not in times:
                times[other] = times[region] + 1
                queue.append(other)
    return [times.get(source, -1) for source in sources]
