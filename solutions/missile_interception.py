from __future__ import annotations


def solution(targets: list[list[int]]) -> int:
    """Take the targets by their ends, and shoot just before the end of each that still stands.

    No shot that hits it could be later, so none hits more of those to come. O(n log n).
    """
    shots = 0
    shot_before = 0
    for start, end in sorted(targets, key=lambda target: target[1]):
        if start >= shot_before:
            shots += 1
            shot_before = end
    return shots
