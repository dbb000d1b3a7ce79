from __future__ import annotations


def solution(citations: list[int]) -> int:
    """From the most cited down, paper number h counts if it has h citations. O(n log n)."""
    ranked = sorted(citations, reverse=True)
    return sum(cited >= rank for rank, cited in enumerate(ranked, 1))
