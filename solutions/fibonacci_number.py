from __future__ import annotations


def solution(n: int) -> int:
    """Keep only the last two terms, and take the remainder at every step.

    The remainder of a sum depends only on the remainders of its parts, so no number grows. O(n).
    """
    current, following = 0, 1
    for _ in range(n):
        current, following = following, (current + following) % 1234567
    return current
