from __future__ import annotations

from itertools import cycle

DOWN, RIGHT, UP_LEFT = (1, 0), (0, 1), (-1, -1)


def solution(n: int) -> list[int]:
    """Push the rows to the left, so that the path goes down, right, and diagonally back up.

    Its straight runs have n cells, then n - 1, and so on down to 1. O(n^2).
    """
    rows = [[0] * length for length in range(1, n + 1)]
    row, column, number = -1, 0, 0
    for run, (down, right) in zip(range(n, 0, -1), cycle([DOWN, RIGHT, UP_LEFT])):
        for _ in range(run):
            row, column, number = row + down, column + right, number + 1
            rows[row][column] = number
    return [number for cells in rows for number in cells]
