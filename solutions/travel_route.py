from __future__ import annotations

from collections import defaultdict


def solution(tickets: list[list[str]]) -> list[str]:
    """Hierholzer's algorithm: always fly to the first airport in the alphabet.

    An airport with no tickets left must be the last of the route that remains, so the route is
    written from its end, and nothing is ever tried twice. O(n log n).
    """
    onward = defaultdict(list)
    for origin, destination in sorted(tickets, reverse=True):
        onward[origin].append(destination)  # The first in the alphabet ends up on top.

    trail, backward = ["ICN"], []
    while trail:
        if onward[trail[-1]]:
            trail.append(onward[trail[-1]].pop())
        else:
            backward.append(trail.pop())
    return backward[::-1]
