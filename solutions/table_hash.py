from __future__ import annotations


def solution(data: list[list[int]], col: int, row_begin: int, row_end: int) -> int:
    """Sort by a pair, whose second part is negated to make it descend.

    0 is where an XOR starts, since it changes nothing. O(n log n + nm) for n rows of m values.
    """
    rows = sorted(data, key=lambda row: (row[col - 1], -row[0]))
    answer = 0
    for i in range(row_begin, row_end + 1):
        answer ^= sum(value % i for value in rows[i - 1])
    return answer
