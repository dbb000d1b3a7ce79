def solution(x: int) -> bool:
    """Add up the digits of x's text, which leaves x itself whole for the division. O(log x)."""
    return x % sum(int(digit) for digit in str(x)) == 0
