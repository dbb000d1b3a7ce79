from __future__ import annotations


def solution(price: int, money: int, count: int) -> int:
    """The fares come to price * (1 + 2 + ... + count), which can exceed 32 bits. O(1)."""
    total = price * count * (count + 1) // 2
    return max(total - money, 0)
