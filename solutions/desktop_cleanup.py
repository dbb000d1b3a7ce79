from __future__ import annotations


def solution(wallpaper: list[str]) -> list[int]:
    """Each side is set by the outermost file in that direction. O(rows * columns)."""
    files = [(r, c) for r, row in enumerate(wallpaper) for c, cell in enumerate(row) if cell == "#"]
    rows, columns = zip(*files)
    return [min(rows), min(columns), max(rows) + 1, max(columns) + 1]
