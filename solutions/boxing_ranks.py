from __future__ import annotations


def solution(n: int, results: list[list[int]]) -> int:
    """A rank is settled when every other boxer is known to be stronger or weaker.

    Floyd-Warshall finds all that follows from the results. The go-between must be the outer loop.
    O(n³).
    """
    boxers = range(1, n + 1)
    weaker: dict[int, set[int]] = {boxer: set() for boxer in boxers}
    for winner, loser in results:
        weaker[winner].add(loser)
    for between in boxers:
        for boxer in boxers:
            if between in weaker[boxer]:
                weaker[boxer] |= weaker[between]

    def is_settled(boxer: int) -> bool:
        stronger = sum(boxer in weaker[other] for other in boxers)
        return stronger + len(weaker[boxer]) == n - 1

    return sum(map(is_settled, boxers))
