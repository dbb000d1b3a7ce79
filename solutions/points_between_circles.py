from math import isqrt


def solution(r1: int, r2: int) -> int:
    """Count the points out to the outer circle, less those strictly inside the inner one. O(r2)."""
    return within(r2 * r2) - within(r1 * r1 - 1)


def within(limit: int) -> int:
    """Count the points with x*x + y*y <= limit: the origin, and four turns of x > 0, y >= 0."""
    quarter = sum(isqrt(limit - x * x) + 1 for x in range(1, isqrt(limit) + 1))
    return 4 * quarter + 1
