from __future__ import annotations


def solution(s: str) -> str:
    """Capitals have lower codes than small letters, so a reversed sort is enough. O(n log n)."""
    return "".join(sorted(s, reverse=True))
