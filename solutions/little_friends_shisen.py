from __future__ import annotations


def solution(m: int, n: int, board: list[str]) -> str:
    """Removing a pair never blocks another, so always take the first letter that can go.

    A pair has two possible paths. Note once what stands on each: O(m * n + 26 * (m + n) + 26^3).
    """
    places: dict[str, list[tuple[int, int]]] = {}
    for row in range(m):
        for column in range(n):
            if board[row][column].isalpha():
                places.setdefault(board[row][column], []).append((row, column))

    blockers = {}
    for tile, ((top, first), (bottom, second)) in sorted(places.items()):
        left, right = sorted((first, second))
        blockers[tile] = [
            {*board[row][left : right + 1], *(line[column] for line in board[top : bottom + 1])}
            - {tile}
            for row, column in ((top, second), (bottom, first))
        ]

    order = ""
    while blockers:
        empty = set("." + order)
        free = [tile for tile, paths in blockers.items() if any(path <= empty for path in paths)]
        if not free:
            return "IMPOSSIBLE"
        order += free[0]
        del blockers[free[0]]
    return order
