def solution(a: int, b: int, n: int) -> int:
    """Each trade leaves a - b fewer bottles, and is possible if it leaves at least b.

    So the trades are as many as a - b fits into n - b. O(1).
    """
    return (n - b) // (a - b) * b
