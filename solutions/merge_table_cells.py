from __future__ import annotations

EMPTY = "EMPTY"  # No value can be mistaken for it, since values have no capitals.


class Cell:
    def __init__(self, positions: list[tuple[str, str]]) -> None:
        self.positions = positions
        self.value = EMPTY


def solution(commands: list[str]) -> list[str]:
    """Maps each position to its cell, so that merged positions share one object and one value.

    A cell lists its positions, which makes it as easy to split as to merge. Each command takes
    time in proportion to the positions in use, at most 2,500.
    """
    table: dict[tuple[str, str], Cell] = {}

    def cell_at(row: str, column: str) -> Cell:
        return table.setdefault((row, column), Cell([(row, column)]))

    def merge(first: Cell, second: Cell) -> None:
        if first is not second:
            first.value = second.value if first.value == EMPTY else first.value
            first.positions += second.positions
            table.update(dict.fromkeys(second.positions, first))

    printed = []
    for name, *words in map(str.split, commands):
        if name == "PRINT":
            printed.append(cell_at(*words).value)
        elif name == "MERGE":
            merge(cell_at(*words[:2]), cell_at(*words[2:]))
        elif name == "UNMERGE":
            merged = cell_at(*words)
            for position in merged.positions:
                del table[position]
            cell_at(*words).value = merged.value
        elif len(words) == 3:
            row, column, value = words
            cell_at(row, column).value = value
        else:
            old, new = words
            for cell in table.values():
                cell.value = new if cell.value == old else cell.value
    return printed
