# verdict: MLE
import sys

sys.setrecursionlimit(10**9)


def solution(n):
    return solution(n + 1)
