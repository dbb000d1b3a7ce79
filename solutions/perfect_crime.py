from __future__ import annotations


def solution(info: list[list[int]], n: int, m: int) -> int:
    """A knapsack: B has room for m - 1 traces, and each item that B takes spares A some.

    spared[room] is the most that B can spare A within that room. Going down through the rooms uses
    each item only once. O(items * m).
    """
    spared = [0] * m
    for a, b in info:
        for room in reversed(range(b, m)):
            spared[room] = max(spared[room], spared[room - b] + a)
    traces = sum(a for a, _ in info) - max(spared)
    return traces if traces < n else -1
