def solution(n: int) -> int:
    """Division gives the digits last first, so append each to the answer as it comes. O(log n)."""
    answer = 0
    while n:
        n, digit = divmod(n, 3)
        answer = answer * 3 + digit
    return answer
