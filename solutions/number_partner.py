from __future__ import annotations


def solution(X: str, Y: str) -> str:
    """Count each digit in both, and write the shared ones from 9 down. O(n).

    The answer stays a string: converting millions of digits to a number is far too slow.
    """
    shared = "".join(digit * min(X.count(digit), Y.count(digit)) for digit in "9876543210")
    if not shared:
        return "-1"
    return "0" if shared.startswith("0") else shared
