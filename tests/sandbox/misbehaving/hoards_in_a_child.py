# verdict: MLE
# needs: fork
import os
import time


def solution(n):
    if os.fork() == 0:
        hoard = b"x" * 200 * 2**20
        time.sleep(len(hoard))
    os.wait()
