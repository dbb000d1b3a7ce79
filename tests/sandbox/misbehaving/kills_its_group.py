# verdict: RE
# says: SIGKILL
# needs: groups
import os
import signal


def solution(n):
    assert os.getpgid(0) == os.getpid()  # So the group holds nobody else.
    os.killpg(0, signal.SIGKILL)
