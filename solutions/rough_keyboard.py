from __future__ import annotations


def solution(keymap: list[str], targets: list[str]) -> list[int]:
    """Letters do not affect each other, so find the cheapest place of each just once.

    O(the letters of both lists).
    """
    cost: dict[str, int] = {}
    for key in keymap:
        for presses, letter in enumerate(key, 1):
            cost[letter] = min(presses, cost.get(letter, presses))
    return [
        sum(cost[letter] for letter in word) if cost.keys() >= set(word) else -1 for word in targets
    ]
