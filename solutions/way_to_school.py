from __future__ import annotations

MODULUS = 1_000_000_007


def solution(m: int, n: int, puddles: list[list[int]]) -> int:
    """The routes to a cell are those to the cell above plus those to the cell on its left.

    One row of counts is enough: until it is updated, routes[x] is the cell above. O(m * n).
    """
    flooded = {(x, y) for x, y in puddles}
    routes = [0] * (m + 1)
    routes[1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            routes[x] = 0 if (x, y) in flooded else (routes[x] + routes[x - 1]) % MODULUS
    return routes[m]
