from __future__ import annotations


def solution(n: int, words: list[str]) -> list[int]:
    """Check each word against the one before it and the set of those said so far.

    Dividing its index by n gives the round, and the remainder gives the player. O(len(words)).
    """
    said: set[str] = set()
    for index, word in enumerate(words):
        if word in said or (said and word[0] != words[index - 1][-1]):
            return [index % n + 1, index // n + 1]
        said.add(word)
    return [0, 0]
