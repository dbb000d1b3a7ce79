from __future__ import annotations


def solution(distance: int, rocks: list[int], n: int) -> int:
    """A wider smallest gap never takes fewer removals, so search for the widest that n allow.

    O(rocks * log(distance)).
    """
    places = [*sorted(rocks), distance]

    def removals_for(gap: int) -> int:
        removed = previous = 0
        for place in places:
            if place - previous < gap:
                removed += 1  # If this is the end, the rock before it goes instead.
            else:
                previous = place
        return removed

    possible, too_wide = 1, distance + 1
    while too_wide - possible > 1:
        gap = (possible + too_wide) // 2
        if removals_for(gap) <= n:
            possible = gap
        else:
            too_wide = gap
    return possible
