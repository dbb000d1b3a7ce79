from __future__ import annotations


def solution(board: list[str]) -> int:
    """O has as many marks as X, or one more, and whoever has a line must have moved last.

    That also rules out a line for each. O(1).
    """
    cells = "".join(board)
    columns = ["".join(column) for column in zip(*board)]
    lines = [*board, *columns, cells[::4], cells[2:7:2]]
    lead = cells.count("O") - cells.count("X")
    if lead == 0:
        return int("OOO" not in lines)
    return int(lead == 1 and "XXX" not in lines)
