# verdict: MLE
import sys
import time

sys.setrecursionlimit(10**9)


def solution(n):
    if n < 2_000_000:
        solution(n + 1)
    else:
        time.sleep(10)
        print("not stopped")
