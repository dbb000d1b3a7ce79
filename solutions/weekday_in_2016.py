from __future__ import annotations

MONTH_LENGTHS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
WEEKDAYS = ["FRI", "SAT", "SUN", "MON", "TUE", "WED", "THU"]


def solution(a: int, b: int) -> str:
    """Count the days since January 1, a Friday. Weekdays repeat every seven. O(1)."""
    passed = sum(MONTH_LENGTHS[: a - 1]) + b - 1
    return WEEKDAYS[passed % 7]
