from __future__ import annotations


def solution(numbers: list[int]) -> int:
    """No digit repeats, so take those that are there from the total of all ten. O(n)."""
    return sum(range(10)) - sum(numbers)
