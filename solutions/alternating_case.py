from __future__ import annotations


def solution(s: str) -> str:
    """Split on each single space, which keeps an empty word between two spaces in a row.

    Joining the words then puts every space back. O(n).
    """
    return " ".join(
        "".join(char.lower() if i % 2 else char.upper() for i, char in enumerate(word))
        for word in s.split(" ")
    )
