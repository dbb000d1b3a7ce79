from __future__ import annotations

COLUMNS = ["code", "date", "maximum", "remain"]


def solution(data: list[list[int]], ext: str, val_ext: int, sort_by: str) -> list[list[int]]:
    """Turn the two names into column numbers, then filter and sort. O(n log n)."""
    tested, ordered = COLUMNS.index(ext), COLUMNS.index(sort_by)
    return sorted((row for row in data if row[tested] < val_ext), key=lambda row: row[ordered])
