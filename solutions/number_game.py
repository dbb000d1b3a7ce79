from __future__ import annotations


def solution(A: list[int], B: list[int]) -> int:
    """Take B from the lowest up, and set each against the lowest of A that is still unbeaten.

    A number that cannot beat that one beats none that is left, so nothing is lost. O(n log n).
    """
    rivals = sorted(A)
    wins = 0
    for number in sorted(B):
        if number > rivals[wins]:
            wins += 1
    return wins
