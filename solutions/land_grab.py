from __future__ import annotations


def solution(land: list[list[int]]) -> int:
    """Keep, for each column, the best total of the rows so far that ends in that column.

    A cell adds its score to the best of the other three columns above it. O(n).
    """
    a = b = c = d = 0
    for first, second, third, fourth in land:
        a, b, c, d = (
            first + max(b, c, d),
            second + max(a, c, d),
            third + max(a, b, d),
            fourth + max(a, b, c),
        )
    return max(a, b, c, d)
