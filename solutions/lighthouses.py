from __future__ import annotations


def solution(n: int, lighthouse: list[list[int]]) -> int:
    """Root the tree, and go from the leaves up. If a lighthouse is still dark, light its parent.

    The lanes below it are already safe, so the parent serves at least as well as it would. A
    breadth-first order, reversed, needs no recursion. O(n).
    """
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in lighthouse:
        neighbours[a].append(b)
        neighbours[b].append(a)
    lanes = [(n, child) for child in neighbours[n]]
    for parent, node in lanes:  # The list grows as it is read.
        lanes.extend((node, child) for child in neighbours[node] if child != parent)
    lit: set[int] = set()
    for parent, node in reversed(lanes):
        if node not in lit:
            lit.add(parent)
    return len(lit)
