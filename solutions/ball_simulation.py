from __future__ import annotations


def starts(size: int, target: int, moves: list[int]) -> int:
    """Count the places on one axis from which the moves end at the target."""
    low = high = target
    for move in reversed(moves):
        # An end that touches a wall stays, to take in every ball that the wall stopped.
        if low > 0:
            low = max(low - move, 0)
        if high < size - 1:
            high = min(high - move, size - 1)
        if low > high:
            return 0
    return high - low + 1


def solution(n: int, m: int, x: int, y: int, queries: list[list[int]]) -> int:
    """Rows and columns are independent, and on each the good starts form one interval.

    Undo the moves from the last to the first, carrying that interval. O(len(queries)).
    """
    across = [dx if command == 1 else -dx for command, dx in queries if command < 2]
    down = [dx if command == 3 else -dx for command, dx in queries if command >= 2]
    return starts(n, x, down) * starts(m, y, across)
