from __future__ import annotations

from collections import Counter


def solution(weights: list[int]) -> int:
    """Count the people of each weight, and pair weights instead of people. O(n).

    Equal weights always balance. Otherwise the lighter sits farther out, and each two seats
    fix the heavier weight. The total can pass 32 bits.
    """
    people = Counter(weights)
    pairs = 0
    for weight, count in people.items():
        pairs += count * (count - 1) // 2
        for far, near in ((3, 2), (4, 2), (4, 3)):
            if weight * far % near == 0:
                pairs += count * people[weight * far // near]
    return pairs
