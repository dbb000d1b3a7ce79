from __future__ import annotations

from collections import Counter


def solution(numbers: list[int], target: int) -> int:
    """Counts the ways to make each sum, taking one more number at a time.

    Choices of signs with the same sum so far have the same future, so they are counted together.
    O(n * sum(numbers)), where trying every choice is O(2^n).
    """
    ways = Counter([0])
    for number in numbers:
        onward: Counter[int] = Counter()
        for total, count in ways.items():
            onward[total + number] += count
            onward[total - number] += count
        ways = onward
    return ways[target]
