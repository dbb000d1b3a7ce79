from __future__ import annotations


def solution(arr: list[list[int]]) -> list[int]:
    """Count a square if it holds one value, and otherwise do the same for its quarters.

    Each of the log n levels reads a cell at most once. O(n^2 log n).
    """
    pieces = [0, 0]

    def cut(top: int, left: int, side: int) -> None:
        value = arr[top][left]
        if all(1 - value not in row[left : left + side] for row in arr[top : top + side]):
            pieces[value] += 1
            return
        half = side // 2
        for row in (top, top + half):
            for column in (left, left + half):
                cut(row, column, half)

    cut(0, 0, len(arr))
    return pieces
