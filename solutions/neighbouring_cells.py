from __future__ import annotations


def solution(board: list[list[str]], h: int, w: int) -> int:
    """Look at the four neighbours that are on the board.

    The lower bound matters too: Python reads index -1 as the far edge. O(1).
    """
    n = len(board)
    around = [(h - 1, w), (h + 1, w), (h, w - 1), (h, w + 1)]
    return sum(0 <= y < n and 0 <= x < n and board[y][x] == board[h][w] for y, x in around)
