# verdict: TLE
import time


def solution(n):
    time.sleep(600)
