from __future__ import annotations


def solution(rows: int, columns: int, queries: list[list[int]]) -> list[int]:
    """Keep the table flat, so that a cell's index is the number that it starts with.

    List a border's cells clockwise, and give each the number of the cell before it. Nothing else is
    copied. O(rows * columns + len(queries) * (rows + columns)).
    """
    table = list(range(rows * columns + 1))
    smallest = []
    for x1, y1, x2, y2 in queries:
        top, bottom = (x1 - 1) * columns, (x2 - 1) * columns
        border = [
            *range(top + y1, top + y2),
            *range(top + y2, bottom + y2, columns),
            *range(bottom + y2, bottom + y1, -1),
            *range(bottom + y1, top + y1, -columns),
        ]
        moved = [table[cell] for cell in border]
        for cell, number in zip(border[1:] + border[:1], moved):
            table[cell] = number
        smallest.append(min(moved))
    return smallest
