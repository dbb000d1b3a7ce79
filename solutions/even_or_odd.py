def solution(num: int) -> str:
    """Compare the remainder with 0, not 1: in Java, C++ and JavaScript, -3 % 2 is -1. O(1)."""
    return "Even" if num % 2 == 0 else "Odd"
