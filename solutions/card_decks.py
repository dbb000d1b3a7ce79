from __future__ import annotations

from collections import deque


def solution(cards1: list[str], cards2: list[str], goal: list[str]) -> str:
    """No word is on two cards, so there is never a choice: each must be on top of a pile. O(n)."""
    piles = [deque(cards1), deque(cards2)]
    for word in goal:
        for pile in piles:
            if pile and pile[0] == word:
                pile.popleft()
                break
        else:
            return "No"
    return "Yes"
