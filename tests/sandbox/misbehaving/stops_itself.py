# verdict: TLE
# needs: SIGSTOP
import os
import signal


def solution(n):
    os.kill(os.getpid(), signal.SIGSTOP)
