# verdict: AC
import sys
from functools import lru_cache

sys.setrecursionlimit(10**7)


@lru_cache(maxsize=None)
def depth(levels):
    return 1 + depth(levels - 1) if levels else 0


def solution(n):
    return 2 * n + depth(50_000) - 50_000
