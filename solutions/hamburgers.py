from __future__ import annotations

HAMBURGER = [1, 2, 3, 1]


def solution(ingredient: list[int]) -> int:
    """Keep the pile as a stack, and look only at its top.

    `del` removes the top in place, where `pile = pile[:-4]` would copy all the rest. O(n).
    """
    pile = []
    made = 0
    for item in ingredient:
        pile.append(item)
        if pile[-4:] == HAMBURGER:
            del pile[-4:]
            made += 1
    return made
