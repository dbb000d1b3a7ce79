from __future__ import annotations

CLOSER = {"(": ")", "[": "]", "{": "}"}


def is_balanced(text: str) -> bool:
    awaited = []
    for bracket in text:
        if bracket in CLOSER:
            awaited.append(CLOSER[bracket])
        elif not awaited or awaited.pop() != bracket:
            return False
    return not awaited


def solution(s: str) -> int:
    """Check every rotation with a stack of the closing brackets that are still awaited.

    A count for each kind would not do: it misses crossed pairs such as "([)]". O(n^2).
    """
    return sum(is_balanced(s[x:] + s[:x]) for x in range(len(s)))
