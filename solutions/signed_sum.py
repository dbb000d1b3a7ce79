from __future__ import annotations


def solution(absolutes: list[int], signs: list[bool]) -> int:
    """Walk the two lists side by side. O(n)."""
    return sum(size if is_positive else -size for size, is_positive in zip(absolutes, signs))
