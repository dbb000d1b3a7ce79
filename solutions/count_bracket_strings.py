from __future__ import annotations


def solution(n: int) -> int:
    """A balanced string is "(" + A + ")" + B in just one way, with A and B balanced.

    So add up, over each split of the other pairs, the ways for A times the ways for B. These
    are the Catalan numbers. O(n^2).
    """
    ways = [1]
    for _ in range(n):
        ways.append(sum(inside * after for inside, after in zip(ways, reversed(ways))))
    return ways[n]
