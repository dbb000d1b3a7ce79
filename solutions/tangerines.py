from __future__ import annotations

from collections import Counter


def solution(k: int, tangerine: list[int]) -> int:
    """Count each size in one pass, then take the commonest sizes until k are picked. O(n log n)."""
    counts = sorted(Counter(tangerine).values())
    sizes = 0
    while k > 0:
        k -= counts.pop()
        sizes += 1
    return sizes
