from __future__ import annotations


def solution(matrix_sizes: list[list[int]]) -> int:
    """A run of matrices ends with one multiplication of its two parts, so try every split.

    cost[i][j] is the best for matrices i to j - 1, whose product is sides[i] by sides[j]. O(n^3).
    """
    sides = [rows for rows, _ in matrix_sizes] + [matrix_sizes[-1][1]]
    cost = [[0] * len(sides) for _ in sides]
    for j in range(len(sides)):
        for i in reversed(range(j - 1)):
            cost[i][j] = min(
                cost[i][k] + cost[k][j] + sides[i] * sides[k] * sides[j] for k in range(i + 1, j)
            )
    return cost[0][-1]
