from __future__ import annotations


def solution(phone_number: str) -> str:
    """Take the last four digits, and pad them on the left to the full length. O(n)."""
    return phone_number[-4:].rjust(len(phone_number), "*")
