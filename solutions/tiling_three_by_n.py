from __future__ import annotations

from collections import Counter

MODULUS = 1_000_000_007
#: Which cells of a column are already covered by tiles from its left, and what covering the rest
#: can leave in the next column. Mirror images share a name.
LEAVES = {
    "none": ["corner", "corner", "all"],
    "corner": ["none", "pair"],
    "pair": ["corner"],
    "all": ["none"],
}


def solution(n: int) -> int:
    """Cover one column at a time, and count the ways by what sticks out into the next.

    Nothing may stick out at the end, which never happens after an odd number of columns. O(n).
    """
    ways = Counter(["none"])
    for _ in range(n):
        after: Counter[str] = Counter()
        for covered, count in ways.items():
            for left in LEAVES[covered]:
                after[left] += count % MODULUS
        ways = after
    return ways["none"] % MODULUS
