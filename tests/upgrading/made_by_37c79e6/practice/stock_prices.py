from __future__ import annotations


def solution(prices: list[int]) -> list[int]:
    """A stack holds the seconds whose price has not fallen yet, the highest price on top.

    Each second is pushed once and popped at most once: O(n).
    """
    last = len(prices) - 1
    held = [last - second for second in range(len(prices))]
    waiting: list[int] = []
    for now, price in enumerate(prices):
        while waiting and prices[waiting[-1]] > price:
            then = waiting.pop()
            held[then] = now - then
        waiting.append(now)
    return held
