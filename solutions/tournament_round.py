from __future__ import annotations


def solution(N: int, A: int, B: int) -> int:
    """Follow the two places in the line: the winner from place p goes to p / 2, rounded up.

    They have met once both go to the same place. O(log N).
    """
    a, b, rounds = A, B, 0
    while a != b:
        a, b = (a + 1) // 2, (b + 1) // 2
        rounds += 1
    return rounds
