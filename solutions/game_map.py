from __future__ import annotations

from collections import deque


def solution(maps: list[list[int]]) -> int:
    """Breadth-first search reaches each cell by a shortest route first. O(rows * columns).

    A cell is marked when it joins the queue. Marked on leaving, it could join many times.
    """
    rows, columns = len(maps), len(maps[0])
    length = {(0, 0): 1}
    queue = deque(length)
    while queue:
        row, column = queue.popleft()
        for y, x in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
            if 0 <= y < rows and 0 <= x < columns and maps[y][x] and (y, x) not in length:
                length[y, x] = length[row, column] + 1
                queue.append((y, x))
    return length.get((rows - 1, columns - 1), -1)
