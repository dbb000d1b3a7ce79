from __future__ import annotations

from collections import Counter


def solution(participant: list[str], completion: list[str]) -> str:
    """Names can repeat, so count them: a set would lose a namesake. O(n)."""
    (missing,) = Counter(participant) - Counter(completion)
    return missing
