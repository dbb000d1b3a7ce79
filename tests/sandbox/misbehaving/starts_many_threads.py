# verdict: AC
import threading


def solution(n):
    everyone = threading.Barrier(101)
    for _ in range(100):
        threading.Thread(target=everyone.wait).start()
    everyone.wait()
    return 2 * n
