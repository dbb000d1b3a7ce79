from __future__ import annotations

from collections import deque


def solution(maps: list[str]) -> int:
    """Search breadth first, once, from the lever. O(rows * columns).

    A path is as long in either direction, so the answer is its distance to S plus that to E.
    """
    floor = {(y, x): c for y, row in enumerate(maps) for x, c in enumerate(row) if c != "X"}
    start, lever, door = (next(at for at in floor if floor[at] == mark) for mark in "SLE")
    distance = {lever: 0}
    queue = deque([lever])
    while queue:
        y, x = queue.popleft()
        for near in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if near in floor and near not in distance:
                distance[near] = distance[y, x] + 1
                queue.append(near)
    if start in distance and door in distance:
        return distance[start] + distance[door]
    return -1
