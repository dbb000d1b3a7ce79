from __future__ import annotations


def solution(wallet: list[int], bill: list[int]) -> int:
    """Compare short side with short and long with long, and fold until both fit.

    A fold can make the long side the short one, so sort them again each time. O(log of the sides).
    """
    short, long = sorted(bill)
    folds = 0
    while short > min(wallet) or long > max(wallet):
        short, long = sorted((short, long // 2))
        folds += 1
    return folds
