from __future__ import annotations


def solution(board: list[list[int]]) -> int:
    """For each cell, find the side of the largest square that has it as its bottom right corner.

    For a 1, that is one more than the least of those above, to the left and diagonally between.
    Each row of sides starts with a 0 for the edge. O(rows * columns).
    """
    longest = 0
    above = [0] * (len(board[0]) + 1)
    for row in board:
        sides = [0]
        for cell, diagonal, up in zip(row, above, above[1:]):
            sides.append(min(diagonal, up, sides[-1]) + 1 if cell else 0)
        longest = max(longest, *sides)
        above = sides
    return longest * longest
