"""Ends the processes that a job leaves."""

import os
import time

from .linux import parent_of

_SIGKILL = 9


def kill(pid: int) -> None:
    """Kills a process, or with a negative number, a group."""
    try:
        os.kill(pid, _SIGKILL)
    except OSError:
        return


def open_list_of_adopted() -> "int | None":
    """Orphans go to the main thread. Reading its list costs less than a wait() that raises."""
    try:
        return os.open(f"/proc/self/task/{os.getpid()}/children", os.O_RDONLY)
    except OSError:
        return None


def kill_orphans() -> None:
    """For a process that has adopted them."""
    try:
        while True:
            if os.waitpid(-1, os.WNOHANG)[0] == 0:
                for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):
                    if parent_of(pid) == os.getpid():
                        kill(-pid)
                        kill(pid)
                time.sleep(0.001)
    except ChildProcessError:
        return
