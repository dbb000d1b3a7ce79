# verdict: AC
import threading
import time


def solution(n):
    threading.Thread(target=time.sleep, args=[30]).start()
    return 2 * n
