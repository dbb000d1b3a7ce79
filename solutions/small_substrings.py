from __future__ import annotations


def solution(t: str, p: str) -> int:
    """Digit strings of one length compare as their numbers do, so nothing is converted.

    Nothing can overflow either, in any language. O(len(t) * len(p)).
    """
    width = len(p)
    return sum(t[start : start + width] <= p for start in range(len(t) - width + 1))
