from __future__ import annotations


def solution(lottos: list[int], win_nums: list[int]) -> list[int]:
    """At best every unreadable number is a match, and at worst none is. O(1)."""
    sure = len(set(lottos) & set(win_nums))
    return [min(7 - matches, 6) for matches in (sure + lottos.count(0), sure)]
