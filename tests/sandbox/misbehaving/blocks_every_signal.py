# verdict: TLE
# needs: sigmask
import signal
import time


def solution(n):
    signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
    end = time.time() + 10
    while time.time() < end:
        pass
    print("not stopped")
