from __future__ import annotations

from heapq import heappop, heappush

CLEANING = 10


def solution(book_time: list[list[str]]) -> int:
    """Take the guests as they arrive, with a heap of the times when the rooms are ready.

    A new room is needed only if even the earliest is not ready yet. O(n log n).
    """
    ready: list[int] = []
    for arrival, departure in sorted(book_time):
        if ready and ready[0] <= minutes(arrival):
            heappop(ready)
        heappush(ready, minutes(departure) + CLEANING)
    return len(ready)


def minutes(clock: str) -> int:
    hour, minute = map(int, clock.split(":"))
    return hour * 60 + minute
