from __future__ import annotations


def solution(seoul: list[str]) -> str:
    """`index` compares whole names, and counts from 0. O(n)."""
    return f"김서방은 {seoul.index('Kim')}에 있다"
