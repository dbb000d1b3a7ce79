from __future__ import annotations


def solution(cards: list[int]) -> int:
    """The boxes fall into separate cycles, and a turn opens exactly one of them.

    So multiply the lengths of the two longest. O(n log n).
    """
    unopened = dict(enumerate(cards, start=1))
    lengths = []
    for box in cards:
        length = 0
        while box in unopened:
            box = unopened.pop(box)
            length += 1
        lengths.append(length)  # It is 0 for an open box, which covers the case of one cycle.
    *_, second, longest = sorted(lengths)
    return longest * second
