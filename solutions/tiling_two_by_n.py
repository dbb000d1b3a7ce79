from __future__ import annotations

MODULUS = 1_000_000_007


def solution(n: int) -> int:
    """A covering ends in one upright domino or in two lying ones.

    So ways(n) = ways(n - 1) + ways(n - 2). A remainder at each step keeps the numbers small. O(n).
    """
    ways, following = 1, 1
    for _ in range(n):
        ways, following = following, (ways + following) % MODULUS
    return ways
