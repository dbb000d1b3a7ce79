def solution(s: str) -> bool:
    """Check the length and the characters. Parsing s as a number can let "1e22" in. O(n)."""
    return len(s) in (4, 6) and s.isdigit()
