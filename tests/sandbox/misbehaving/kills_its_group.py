# verdict: RE
# says: SIGKILL
# needs: groups
import os
import signal


def solution(n):
    os.killpg(0, signal.SIGKILL)
