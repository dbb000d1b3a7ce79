# verdict: MLE
import time


def solution(n):
    hoard = [b"x" * 2**20 for _ in range(256)]
    time.sleep(10)
    print("not stopped")
    return len(hoard)
