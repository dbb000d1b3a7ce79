from __future__ import annotations


def solution(n: int) -> int:
    """Sort the digits as characters, and read them back as a number. O(d log d) for d digits."""
    return int("".join(sorted(str(n), reverse=True)))
