from __future__ import annotations


def solution(s: str) -> str:
    """Split at every single space, so that joining puts each one back. O(n).

    split() with no argument would merge spaces, and title() would raise a letter after a digit.
    """
    return " ".join(word.capitalize() for word in s.split(" "))
