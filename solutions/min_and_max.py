def solution(s: str) -> str:
    """Turn the words into numbers before comparing: as text, "10" comes before "9". O(n)."""
    numbers = [int(word) for word in s.split()]
    return f"{min(numbers)} {max(numbers)}"
