# verdict: TLE
import time


def solution(n):
    time.sleep(10)
    print("not stopped")
