from string import ascii_lowercase


def solution(s: str, skip: str, index: int) -> str:
    """Drop the skipped letters first. What is left is a plain shift, modulo its length. O(n)."""
    ring = [letter for letter in ascii_lowercase if letter not in skip]
    return "".join(ring[(ring.index(letter) + index) % len(ring)] for letter in s)
