from __future__ import annotations


def solution(s: str) -> str:
    """Slice from the lower middle to the upper, which are one place if the length is odd. O(1)."""
    return s[(len(s) - 1) // 2 : len(s) // 2 + 1]
