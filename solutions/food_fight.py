from __future__ import annotations


def solution(food: list[int]) -> str:
    """Build the left side from half of each dish, and mirror it. O(length of the answer).

    Half of the one water rounds down to none, so it needs no special case.
    """
    left = "".join(str(dish) * (servings // 2) for dish, servings in enumerate(food))
    return left + "0" + left[::-1]
