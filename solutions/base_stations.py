from __future__ import annotations


def solution(N: int, stations: list[int], W: int) -> int:
    """Measure each gap that no station serves, and divide it by 2W + 1, rounding up.

    Ranges that overlap give a gap from -2W to 0, which rounds up to no stations. O(stations).
    """
    span = 2 * W + 1
    added = served_to = 0
    for station in stations:
        gap = station - W - 1 - served_to
        added += (gap + span - 1) // span
        served_to = station + W
    return added + (N - served_to + span - 1) // span
