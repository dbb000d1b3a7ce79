from __future__ import annotations

from math import isqrt

LAST_BLOCK = 10_000_000


def block_at(place: int) -> int:
    if place == 1:
        return 0
    best = 1
    for small in range(2, isqrt(place) + 1):
        if not place % small:
            if place // small <= LAST_BLOCK:
                return place // small
            best = small
    return best


def solution(begin: int, end: int) -> list[int]:
    """A place ends up with its greatest divisor that is a block, other than itself.

    Divisors come in pairs round the square root. The first small one whose partner is a block
    gives that partner. If there is none, the last small one wins. O(sqrt(end)) for each place.
    """
    return [block_at(place) for place in range(begin, end + 1)]
