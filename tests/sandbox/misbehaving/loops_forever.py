# verdict: TLE
# says: (line
import time


def solution(n):
    end = time.time() + 10
    while time.time() < end:
        pass
    print("not stopped")
