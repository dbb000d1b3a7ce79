from __future__ import annotations


def solution(n: int, vertex: list[list[int]]) -> int:
    """Breadth-first search, a whole distance at a time. The last layer is the answer.

    O(nodes + edges).
    """
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for one, other in vertex:
        neighbours[one].append(other)
        neighbours[other].append(one)

    layer, seen = {1}, {1}
    while further := {near for node in layer for near in neighbours[node] if near not in seen}:
        seen |= further
        layer = further
    return len(layer)
