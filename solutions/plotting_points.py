from math import isqrt


def solution(k: int, d: int) -> int:
    """Count a column at a time: at x, the circle's height is the root of d^2 - x^2. O(d / k)."""
    return sum(isqrt(d * d - x * x) // k + 1 for x in range(0, d + 1, k))
