from __future__ import annotations

PLACES = {key: divmod(index, 3) for index, key in enumerate("123456789*0#")}


def cost(start: str, end: str) -> int:
    """Go diagonally as far as that helps, and then straight."""
    if start == end:
        return 1
    (y, x), (v, u) = PLACES[start], PLACES[end]
    diagonal, steps = sorted([abs(y - v), abs(x - u)])
    return 3 * diagonal + 2 * (steps - diagonal)


def solution(numbers: str) -> int:
    """One thumb is always on the last key, so keep the least cost for each place of the other.

    Which thumb is the left one makes no difference. O(10 n).
    """
    costs = {start: {end: cost(start, end) for end in PLACES} for start in PLACES}
    last, best = "4", {"6": 0}
    for key in numbers:
        cost_from = costs[key]
        after = {idle: spent + cost_from[last] for idle, spent in best.items() if idle != key}
        if key != last:  # The idle thumb may press instead, and leave the other one idle.
            after[last] = min(spent + cost_from[idle] for idle, spent in best.items())
        last, best = key, after
    return min(best.values())
