# verdict: RE
# says: SIGKILL
import os
import signal


def solution(n):
    os.killpg(0, signal.SIGKILL)
