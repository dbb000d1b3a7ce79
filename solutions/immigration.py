from __future__ import annotations


def solution(n: int, times: list[int]) -> int:
    """More minutes never see fewer travellers, so search for the fewest that see n.

    O(officers * log(answer)).
    """
    too_few, enough = 0, n * min(times)  # The fastest officer could see them all alone.
    while enough - too_few > 1:
        minutes = (too_few + enough) // 2
        if sum(minutes // time for time in times) >= n:
            enough = minutes
        else:
            too_few = minutes
    return enough
