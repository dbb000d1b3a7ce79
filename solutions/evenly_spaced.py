from __future__ import annotations


def solution(x: int, n: int) -> list[int]:
    """Multiply rather than step by x, which may be 0. The values can outgrow 32 bits. O(n)."""
    return [x * times for times in range(1, n + 1)]
