from __future__ import annotations

# Clockwise, so that a right turn adds one to the index.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
TURNS = {"S": 0, "R": 1, "L": -1}


def solution(grid: list[str]) -> list[int]:
    """Each (cell, direction) has one successor and one predecessor, so the states split into
    cycles. Walk each cycle once: O(rows * columns)."""
    rows, columns = len(grid), len(grid[0])
    seen = [[bytearray(columns) for _ in range(rows)] for _ in STEPS]

    def cycle_length(row: int, column: int, direction: int) -> int:
        length = 0
        while not seen[direction][row][column]:
            seen[direction][row][column] = True
            length += 1
            direction = (direction + TURNS[grid[row][column]]) % 4
            row_step, column_step = STEPS[direction]
            row = (row + row_step) % rows
            column = (column + column_step) % columns
        return length

    return sorted(
        cycle_length(row, column, direction)
        for direction in range(4)
        for row in range(rows)
        for column in range(columns)
        if not seen[direction][row][column]
    )
