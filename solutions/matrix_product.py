from __future__ import annotations


def solution(arr1: list[list[int]], arr2: list[list[int]]) -> list[list[int]]:
    """Turn arr2 into its columns, and take each row's dot product with each of them. O(n^3)."""
    columns = list(zip(*arr2))
    return [[sum(a * b for a, b in zip(row, column)) for column in columns] for row in arr1]
