from __future__ import annotations


def solution(s: str) -> int:
    """Keep the letters that have no partner yet on a stack. A new one cancels an equal top.

    The order in which pairs are deleted never changes what is left. O(n).
    """
    unpaired: list[str] = []
    for letter in s:
        if unpaired and unpaired[-1] == letter:
            unpaired.pop()
        else:
            unpaired.append(letter)
    return 0 if unpaired else 1
