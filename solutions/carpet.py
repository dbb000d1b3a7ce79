from __future__ import annotations


def solution(brown: int, yellow: int) -> list[int]:
    """The border fixes width + height, so try each height until the middle fits. O(brown)."""
    sides = brown // 2 + 2  # The four corners each lie on two sides.
    height = 3
    while (sides - height - 2) * (height - 2) < yellow:
        height += 1
    return [sides - height, height]
