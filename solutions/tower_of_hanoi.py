from __future__ import annotations


def solution(n: int) -> list[list[int]]:
    """Move all but the largest disc to the spare peg, then the largest, then the rest onto it.

    That takes 2^n - 1 moves. O(2^n).
    """
    moves = []

    def move(discs: int, start: int, goal: int, spare: int) -> None:
        if discs:
            move(discs - 1, start, spare, goal)
            moves.append([start, goal])
            move(discs - 1, spare, goal, start)

    move(n, 1, 3, 2)
    return moves
