# verdict: TLE
import os
import threading


def solution(n):
    reading, writing = os.pipe()
    threading.Timer(10, os.close, [writing]).start()
    os.read(reading, 1)
    print("not stopped")
