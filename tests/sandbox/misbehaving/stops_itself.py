# verdict: TLE
# needs: SIGSTOP
import os
import signal
import time


def solution(n):
    stopped = os.getpid()
    if os.fork() == 0:
        time.sleep(10)
        if os.getppid() == stopped:
            os.kill(stopped, signal.SIGCONT)
        os._exit(0)
    os.kill(stopped, signal.SIGSTOP)
    print("not stopped")
