from __future__ import annotations


def solution(numbers: list[int]) -> str:
    """a goes before b when a + b > b + a as text, which is when aaa... > bbb... is.

    With at most four digits, three repeats are enough to tell. O(n log n).
    """
    texts = sorted(map(str, numbers), key=lambda text: text * 3, reverse=True)
    return "".join(texts).lstrip("0") or "0"
