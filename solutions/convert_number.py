from __future__ import annotations

from collections import deque


def solution(x: int, y: int, n: int) -> int:
    """Search breadth first, backward from y, and visit each number once.

    A doubling or tripling can be undone only where it divides evenly, so going backward meets far
    fewer numbers. O(y) at worst.
    """
    moves = {y: 0}
    queue = deque([y])
    while queue and x not in moves:
        number = queue.popleft()
        earlier = [number // factor for factor in (2, 3) if number % factor == 0]
        for before in (*earlier, number - n):
            if before >= x and before not in moves:
                moves[before] = moves[number] + 1
                queue.append(before)
    return moves.get(x, -1)
