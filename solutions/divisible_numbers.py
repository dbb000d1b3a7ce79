from __future__ import annotations


def solution(arr: list[int], divisor: int) -> list[int]:
    """Filter, then sort. An empty list is false, so `or` supplies the fallback. O(n log n)."""
    return sorted(number for number in arr if number % divisor == 0) or [-1]
