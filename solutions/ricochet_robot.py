from __future__ import annotations

from collections import deque


def solution(board: list[str]) -> int:
    """Breadth-first search over the cells where the robot can rest.

    Every cell of a lane slides to the same two ends, so each lane is travelled only once:
    O(rows * columns).
    """
    rows, columns = len(board), len(board[0])

    def is_open(row: int, column: int) -> bool:
        return 0 <= row < rows and 0 <= column < columns and board[row][column] != "D"

    start = next((row, line.index("R")) for row, line in enumerate(board) if "R" in line)
    moves = {start: 0}
    queue = deque([start])
    travelled = set()
    while queue:
        cell = queue.popleft()
        if board[cell[0]][cell[1]] == "G":
            return moves[cell]
        for down, right in ((1, 0), (0, 1)):
            if (*cell, down) in travelled:
                continue
            for sign in (-1, 1):
                row, column = cell
                while is_open(row + sign * down, column + sign * right):
                    row, column = row + sign * down, column + sign * right
                    travelled.add((row, column, down))
                if (row, column) not in moves:
                    moves[row, column] = moves[cell] + 1
                    queue.append((row, column))
    return -1
