from __future__ import annotations


def minutes(time: int) -> int:
    return time // 100 * 60 + time % 100


def solution(schedules: list[int], timelogs: list[list[int]], startday: int) -> int:
    """Turn times into minutes, so that adding ten carries into the hour. O(n)."""
    weekdays = [day for day in range(7) if (startday - 1 + day) % 7 < 5]
    return sum(
        all(minutes(week[day]) <= minutes(plan) + 10 for day in weekdays)
        for plan, week in zip(schedules, timelogs)
    )
