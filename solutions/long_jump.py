def solution(n: int) -> int:
    """The last hop is one square or two, so each count is the sum of the two before it.

    Taking the remainder at every step keeps the numbers small. O(n).
    """
    before, ways = 0, 1
    for _ in range(n):
        before, ways = ways, (before + ways) % 1_234_567
    return ways
