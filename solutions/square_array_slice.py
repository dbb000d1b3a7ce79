from __future__ import annotations


def solution(n: int, left: int, right: int) -> list[int]:
    """Never build the table: dividing an index by n gives its row and column. O(right - left)."""
    return [max(divmod(index, n)) + 1 for index in range(left, right + 1)]
