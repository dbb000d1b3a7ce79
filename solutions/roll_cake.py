from __future__ import annotations


def solution(topping: list[int]) -> int:
    """Move the cut from left to right, and keep both counts of kinds up to date.

    A kind joins the left piece at its first place, and leaves the right at its last. O(n).
    """
    last = {kind: place for place, kind in enumerate(topping)}
    left: set[int] = set()
    right = len(last)
    fair = 0
    for place, kind in enumerate(topping):
        left.add(kind)
        if last[kind] == place:
            right -= 1
        if len(left) == right:
            fair += 1
    return fair
