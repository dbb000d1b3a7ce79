# verdict: MLE
# needs: fork
import os
import time


def solution(n):
    if os.fork() == 0:
        hoard = b"x" * 200 * 2**20
        time.sleep(10)
        del hoard
        os._exit(0)
    os.wait()
    print("not stopped")
