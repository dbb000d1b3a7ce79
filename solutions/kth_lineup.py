from __future__ import annotations

from math import factorial


def solution(n: int, k: int) -> list[int]:
    """With m people to come after it, each choice for a place covers m! lineups in a row.

    So dividing the lineups to skip by m! picks the person, and leaves the rest to skip. O(n^2).
    """
    waiting, skipped = list(range(1, n + 1)), k - 1
    lineup = []
    while waiting:
        index, skipped = divmod(skipped, factorial(len(waiting) - 1))
        lineup.append(waiting.pop(index))
    return lineup
