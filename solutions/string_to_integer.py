def solution(s: str) -> int:
    """int() reads either sign by itself. O(len(s))."""
    return int(s)
