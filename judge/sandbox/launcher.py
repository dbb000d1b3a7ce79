"""Loads a program once and runs it: in a fresh fork for each command, or once in this process.

    launcher.py SCRIPT FOLDER MEMORY FILE_SIZE [COMMAND_FD ANSWER_FD]

Each fork is made ahead of need and its number put in FOLDER/pid. A byte on COMMAND_FD sets it
going, and its end is told on ANSWER_FD as "WAIT_STATUS RU_MAXRSS".
Standard input is a lifeline: nothing is written to it, and it closes when the judge is gone.

This file runs under the user's interpreter (3.8 and later) and imports nothing of ours. It holds
no job's data, because a fork starts with its parent's memory.
"""

import sys

if sys.version_info < (3, 8):  # noqa: UP036 (--python can name anything)
    sys.exit("solutions need Python 3.8 or later; this is " + sys.version.split()[0])

import _thread
import gc
import os
import time
from importlib.machinery import SourceFileLoader

TYPE_CHECKING = False  # Importing typing would double this script's start-up.
if TYPE_CHECKING:
    from collections.abc import Callable

MB = 1024 * 1024
SIGKILL = 9
PR_SET_PDEATHSIG = 1
PR_SET_CHILD_SUBREAPER = 36
#: Room for memory that is reserved and never touched: thread stacks, numpy's buffers.
RESERVED_SLACK = 4096 * MB


def load_prctl() -> "Callable[[int, int], object]":
    """Linux's prctl(2), or a function that does nothing."""
    if sys.platform == "linux":
        try:
            import ctypes

            return ctypes.CDLL(None).prctl
        except (ImportError, OSError):
            pass
    return lambda option, value: None


def set_backstops(memory: int, file_size: int) -> None:
    """Loose limits for the moments between the judge's checks. The judge enforces the real ones."""
    if sys.platform == "win32":
        return
    import resource

    for kind, value in (
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_FSIZE, file_size),
        (resource.RLIMIT_DATA, 2 * memory + RESERVED_SLACK),  # Once for the stack, once for data.
    ):
        try:
            resource.setrlimit(kind, (value, value))
        except (OSError, ValueError):
            continue  # macOS refuses some, and a lower limit may already stand.


def start_on_deep_stack(work: "Callable[[], None]", size: int) -> None:
    """Runs `work` in a thread whose stack cannot overflow before memory runs out.

    A fork of that thread becomes a process's main thread and keeps the stack, which no
    RLIMIT_STACK could promise: its hard limit may be low, and macOS caps it at 64 MB.
    """

    def run() -> None:
        _thread.stack_size(0)
        try:
            work()
        except BaseException:
            sys.excepthook(*sys.exc_info())
            sys.stderr.flush()
        os._exit(1)

    while True:
        try:
            _thread.stack_size(size // MB * MB)
            _thread.start_new_thread(run, ())
            return
        except (RuntimeError, ValueError):
            size //= 2
            if size < MB:
                raise


def own_children() -> "list[int]":
    found = []
    for name in os.listdir("/proc"):
        try:
            with open("/proc/" + name + "/stat", "rb") as stat:
                parent = int(stat.read().rpartition(b")")[2].split()[1])
            if parent == os.getpid():
                found.append(int(name))
        except (OSError, IndexError, ValueError):
            continue  # Not a process, or one that has just ended.
    return found


def kill(pid: int) -> None:
    """Kills a process, or with a negative number, a group."""
    try:
        os.kill(pid, SIGKILL)
    except OSError:
        return


def kill_orphans() -> None:
    """On Linux every descendant of a dead fork becomes our child, even after setsid."""
    try:
        while True:
            if os.waitpid(-1, os.WNOHANG)[0] == 0:
                for pid in own_children():
                    kill(-pid)
                    kill(pid)
                time.sleep(0.001)
    except ChildProcessError:
        pass


def remove(folder: str) -> None:
    """A killed judge cannot clear up, so the launcher does."""
    if os.path.exists(folder):
        import shutil

        shutil.rmtree(folder, ignore_errors=True)


class Launcher:
    def __init__(self, script: str, folder: str) -> None:
        self.script = script
        self.folder = folder
        self.prctl = load_prctl()
        self.running = 0

    def load(self) -> "Callable[[], None]":
        module = type(sys)("harness")
        SourceFileLoader("harness", self.script).exec_module(module)
        run_job: Callable[[], None] = module.prepare(self.folder)
        return run_job

    def run_once(self) -> None:
        self.prctl(PR_SET_PDEATHSIG, SIGKILL)
        self.load()()
        os._exit(0)

    def serve(self, commands: int, answers: int) -> None:
        """After a fork, each page that either side touches is copied: hence the local names."""
        from os import _exit, close, fork, pwrite, read, setsid, wait4, write

        run_job = self.load()
        pid_file = os.open(os.path.join(self.folder, "pid"), os.O_WRONLY)
        adopts_orphans = self.prctl(PR_SET_CHILD_SUBREAPER, 1) == 0
        gc.freeze()
        while True:
            pid = self.running = fork()
            if pid == 0:
                close(answers)
                close(pid_file)
                setsid()
                if read(commands, 1):
                    close(commands)
                    run_job()
                _exit(0)
            pwrite(pid_file, b"%10d" % pid, 0)
            _, status, usage = wait4(pid, 0)
            self.running = 0
            if adopts_orphans:
                kill_orphans()
            else:
                kill(-pid)
            try:
                write(answers, b"%d %d" % (status, usage[2]))
            except BrokenPipeError:
                remove(self.folder)
                _exit(0)


def main(script: str, folder: str, memory: str, file_size: str, *pipes: str) -> None:
    lifeline = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    if sys.path[0] == os.path.dirname(os.path.realpath(__file__)):
        del sys.path[0]
    set_backstops(int(memory), int(file_size))
    launcher = Launcher(script, folder)
    stack = max(int(memory), 64 * MB)

    if not pipes:
        start_on_deep_stack(launcher.run_once, stack)
        os.read(lifeline, 1)
        remove(folder)
        kill(-os.getpid())
        os._exit(1)

    start_on_deep_stack(lambda: launcher.serve(*map(int, pipes)), stack)
    os.read(lifeline, 1)
    while True:  # Until the serving thread sees its pipes closed, and exits.
        if launcher.running:
            kill(launcher.running)
        time.sleep(0.01)


if __name__ == "__main__":
    main(*sys.argv[1:])
