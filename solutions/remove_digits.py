from __future__ import annotations


def solution(number: str, k: int) -> str:
    """Earlier digits weigh more, so strike out any digit that a larger one follows. O(n)."""
    length = len(number) - k
    kept: list[str] = []
    for digit in number:
        while k > 0 and kept and kept[-1] < digit:
            kept.pop()
            k -= 1
        kept.append(digit)
    return "".join(kept[:length])  # Any strikes left over go to the end, where the digits fall.
