from __future__ import annotations


def solution(n: int, m: int, section: list[int]) -> int:
    """Start each stroke at the first panel that still needs paint, so that it reaches furthest.

    One that would pass the wall's end can slide back, and covers no less. O(len(section)).
    """
    strokes = painted_to = 0
    for panel in section:
        if panel > painted_to:
            strokes += 1
            painted_to = panel + m - 1
    return strokes
