from __future__ import annotations

STEPS = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}


def solution(park: list[str], routes: list[str]) -> list[int]:
    """List the cells that a command would cross, and move only if all are free.

    A cell off the grid is not in the set of free ones, so no bounds are checked. O(cells + steps).
    """
    free = {(y, x) for y, row in enumerate(park) for x, cell in enumerate(row) if cell != "X"}
    y, x = next((y, row.index("S")) for y, row in enumerate(park) if "S" in row)
    for route in routes:
        way, count = route.split()
        dy, dx = STEPS[way]
        path = [(y + dy * step, x + dx * step) for step in range(1, int(count) + 1)]
        if free.issuperset(path):
            y, x = path[-1]
    return [y, x]
