from __future__ import annotations


def solution(m: int, n: int, startX: int, startY: int, balls: list[list[int]]) -> list[int]:
    """A shot off a wall is as long as the straight line to the target's mirror image in it.

    A wall is ruled out if the target is on the way to it. A second bounce, or a corner, only adds
    length. O(len(balls)).
    """
    answer = []
    for x, y in balls:
        images = []
        if y != startY or x > startX:
            images.append((-x, y))
        if y != startY or x < startX:
            images.append((2 * m - x, y))
        if x != startX or y > startY:
            images.append((x, -y))
        if x != startX or y < startY:
            images.append((x, 2 * n - y))
        answer.append(min((a - startX) ** 2 + (b - startY) ** 2 for a, b in images))
    return answer
