# verdict: TLE
import time


def solution(n):
    end = time.time() + 10
    while time.time() < end:
        try:
            while time.time() < end:
                pass
        except BaseException:
            continue
    print("not stopped")
