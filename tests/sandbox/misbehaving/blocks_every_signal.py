# verdict: TLE
# needs: sigmask
import signal


def solution(n):
    signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
    while True:
        pass
