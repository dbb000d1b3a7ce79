from __future__ import annotations


def solution(arr1: list[list[int]], arr2: list[list[int]]) -> list[list[int]]:
    """Pair the rows with zip, and then the entries of each pair. O(rows * columns)."""
    return [[a + b for a, b in zip(row1, row2)] for row1, row2 in zip(arr1, arr2)]
