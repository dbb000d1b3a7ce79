"""Facts about a list of edges. An edge's first two items are its ends; any more are ignored."""

from collections import Counter, defaultdict
from typing import Any

Edges = list[list[Any]]


def is_simple(edges: Edges) -> bool:
    """Returns whether no edge is a loop, and no two join the same nodes in either direction."""
    return len({frozenset(edge[:2]) for edge in edges if edge[0] != edge[1]}) == len(edges)


def is_connected(edges: Edges, nodes: int) -> bool:
    """Returns whether the edges join exactly that many nodes, however numbered, into one piece."""
    neighbours = defaultdict(list)
    for one, other, *_ in edges:
        neighbours[one].append(other)
        neighbours[other].append(one)
    named, reached = len(neighbours), list(neighbours)[:1]
    for node in reached:
        reached += neighbours.pop(node, [])
    return not neighbours and max(named, 1) == nodes


def is_acyclic(edges: Edges) -> bool:
    """Returns whether no path along the edges' direction comes back to its start."""
    onward, entries = defaultdict(list), Counter(edge[1] for edge in edges)
    for one, other, *_ in edges:
        onward[one].append(other)
    free = [node for node in onward if not entries[node]]
    for node in free:
        for other in onward.pop(node, []):
            entries[other] -= 1
            if not entries[other]:
                free.append(other)
    return not onward
