def solution(n: int) -> int:
    """Try each length of run. It is 1 + 2 + ... + length, with the same added to every term.

    So a length works when what is left of n divides evenly among the terms. O(sqrt n).
    """
    ways, length, left = 0, 1, n - 1
    while left >= 0:
        ways += left % length == 0
        length += 1
        left -= length
    return ways
