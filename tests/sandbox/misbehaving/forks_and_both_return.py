# verdict: AC
# needs: fork
import os


def solution(n):
    if os.fork() == 0:
        return -1
    os.wait()
    return 2 * n
