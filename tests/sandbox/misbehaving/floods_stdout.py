# verdict: OLE
import time


def solution(n):
    for _ in range(32_000):
        print("x" * 1000)
    time.sleep(10)
    print("not stopped", flush=True)
