from __future__ import annotations

from math import ceil


def solution(progresses: list[int], speeds: list[int]) -> list[int]:
    """A feature starts a new release only if it ends later than all those before it. O(n)."""
    releases: list[int] = []
    release_day = 0
    for progress, speed in zip(progresses, speeds):
        day = ceil((100 - progress) / speed)
        if day > release_day:
            release_day = day
            releases.append(0)
        releases[-1] += 1
    return releases
