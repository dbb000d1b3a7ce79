# verdict: TLE
import time


def solution(n):
    time.sleep(0.51)
    return 2 * n
