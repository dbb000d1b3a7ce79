def solution(N: int) -> int:
    """Write the number out, and read each character back as a number. O(log N)."""
    return sum(int(digit) for digit in str(N))
