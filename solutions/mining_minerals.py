from __future__ import annotations

EFFORTS = [
    {"diamond": 1, "iron": 1, "stone": 1},
    {"diamond": 5, "iron": 1, "stone": 1},
    {"diamond": 25, "iron": 5, "stone": 1},
]


def solution(picks: list[int], minerals: list[str]) -> int:
    """Cut what can be reached into fives, and give the best pickaxes to the hardest groups.

    A better pickaxe saves at least as much on one diamond as on five irons, so groups rank by
    diamonds and then by irons. O(n log n).
    """
    pickaxes = [effort for effort, count in zip(EFFORTS, picks) for _ in range(count)]
    groups = [minerals[start : start + 5] for start in range(0, len(minerals), 5)]
    groups = groups[: len(pickaxes)]
    groups.sort(key=lambda group: (group.count("diamond"), group.count("iron")), reverse=True)
    return sum(effort[mineral] for effort, group in zip(pickaxes, groups) for mineral in group)
