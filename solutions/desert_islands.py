from __future__ import annotations


def solution(maps: list[str]) -> list[int]:
    """Take any land that is left, and flood its island with a stack of cells.

    Recursion would pass Python's limit on a large island. O(cells), and then a sort of the totals.
    """
    land = {(y, x) for y, row in enumerate(maps) for x, cell in enumerate(row) if cell != "X"}
    totals = []
    while land:
        stack, food = [land.pop()], 0
        while stack:
            y, x = stack.pop()
            food += int(maps[y][x])
            for beside in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                if beside in land:
                    land.remove(beside)
                    stack.append(beside)
        totals.append(food)
    return sorted(totals) or [-1]
