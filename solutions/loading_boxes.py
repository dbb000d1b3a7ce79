from __future__ import annotations


def solution(order: list[int]) -> int:
    """Put every box on a stack, and load from its top for as long as that is the box wanted.

    Each box is pushed once and popped at most once. O(n).
    """
    pile = []
    loaded = 0
    for box in range(1, len(order) + 1):
        pile.append(box)
        while pile and pile[-1] == order[loaded]:
            pile.pop()
            loaded += 1
    return loaded
