from __future__ import annotations

from string import ascii_lowercase


def solution(s: str, n: int) -> str:
    """Translate the alphabet to a copy of it that is rotated by n, in both cases. O(len(s))."""
    plain = ascii_lowercase
    shifted = plain[n:] + plain[:n]
    return s.translate(str.maketrans(plain + plain.upper(), shifted + shifted.upper()))
