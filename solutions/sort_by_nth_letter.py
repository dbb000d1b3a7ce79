from __future__ import annotations


def solution(strings: list[str], n: int) -> list[str]:
    """Sort by a pair: the letter, then the word. O(k log k) comparisons for k words."""
    return sorted(strings, key=lambda word: (word[n], word))
