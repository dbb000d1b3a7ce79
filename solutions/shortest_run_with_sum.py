from __future__ import annotations


def solution(sequence: list[int], k: int) -> list[int]:
    """Slide a window: take in the next element, and drop from the left while the sum is over k.

    The elements are positive, so neither end ever moves back. O(n).
    """
    best: list[int] = []
    first = total = 0
    for last, element in enumerate(sequence):
        total += element
        while total > k:
            total -= sequence[first]
            first += 1
        if total == k and (not best or last - first < best[1] - best[0]):
            best = [first, last]
    return best
