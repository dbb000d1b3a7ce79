from __future__ import annotations


def solution(k: int, ranges: list[list[int]]) -> list[float]:
    """Each step adds a trapezoid. Keep the area from 0 to every x, and subtract two of those.

    O(steps + len(ranges)).
    """
    area_to = [0.0]
    while k > 1:
        following = 3 * k + 1 if k % 2 else k // 2
        area_to.append(area_to[-1] + (k + following) / 2)
        k = following
    n = len(area_to) - 1
    return [area_to[n + b] - area_to[a] if a <= n + b else -1.0 for a, b in ranges]
