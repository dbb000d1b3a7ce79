from __future__ import annotations


def solution(s: str) -> bool:
    """Turn everything into small letters, and count. O(n)."""
    small = s.lower()
    return small.count("p") == small.count("y")
