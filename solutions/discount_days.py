from __future__ import annotations

from collections import Counter


def solution(want: list[str], number: list[int], discount: list[str]) -> int:
    """Slide a window over the days, counting the product that enters and the one that leaves.

    O(days * len(want)).
    """
    length = sum(number)
    window: Counter[str] = Counter()
    starts = 0
    for day, product in enumerate(discount):
        window[product] += 1
        if day >= length:
            window[discount[day - length]] -= 1
        starts += all(window[name] == count for name, count in zip(want, number))
    return starts
