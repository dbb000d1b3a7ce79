def solution(N: int) -> int:
    """Walk back from N: halve an even place for free, and pay 1 to leave an odd one.

    Two steps after a teleport cost more than one before it, so nothing does better. That pays
    once for each 1 in N's binary form. O(log N).
    """
    return bin(N).count("1")
