from __future__ import annotations


def next_number(x: int) -> int:
    lowest_zero = ~x & (x + 1)
    return x + lowest_zero - lowest_zero // 2


def solution(numbers: list[int]) -> list[int]:
    """Set the lowest 0 bit, which is the least way to grow. Then clear the 1 just below it, if any.

    Adding 1 carries up to that 0, so ~x & (x + 1) is that bit alone. O(n).
    """
    return [next_number(x) for x in numbers]
