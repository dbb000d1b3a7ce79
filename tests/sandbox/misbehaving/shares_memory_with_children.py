# verdict: AC
# needs: fork
import os
import time


def solution(n):
    shared = b"x" * 60 * 2**20
    for _ in range(4):
        if os.fork() == 0:
            time.sleep(30)
            return len(shared)
    time.sleep(0.5)
    return 2 * n
