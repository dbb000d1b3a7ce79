from __future__ import annotations


def solution(arr: list[int]) -> list[int]:
    """Find the least number once, and keep the others. Sorting would lose their order. O(n)."""
    least = min(arr)
    return [number for number in arr if number != least] or [-1]
