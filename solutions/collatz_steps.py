from __future__ import annotations


def solution(num: int) -> int:
    """Take the steps one by one, 500 at most. On the way, num can grow beyond 32 bits."""
    steps = 0
    while num != 1:
        if steps == 500:
            return -1
        num = 3 * num + 1 if num % 2 else num // 2
        steps += 1
    return steps
