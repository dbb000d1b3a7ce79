from __future__ import annotations


def solution(s: str) -> list[int]:
    """Go from left to right, and remember where each letter was last seen. O(n)."""
    last_seen: dict[str, int] = {}
    distances = []
    for place, letter in enumerate(s):
        distances.append(place - last_seen[letter] if letter in last_seen else -1)
        last_seen[letter] = place
    return distances
