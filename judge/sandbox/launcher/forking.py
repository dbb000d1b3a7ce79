"""Linux and macOS: loads the harness once, and forks for each job.

    launcher SCRIPT FOLDER MEMORY RESERVED FILE_SIZE COMMAND_FD ANSWER_FD PID_FD
        [+READABLE | -PRIVATE]...

Each fork is made in advance, and its id is written to the file PID_FD. A byte on COMMAND_FD starts
its job. When it ends, "WAIT_STATUS RU_MAXRSS" is written to ANSWER_FD. Giving any path turns
confinement on. `__init__.py` draws the processes.
Standard input is a pipe that the judge holds open and never writes to. When it closes, the running
job is killed.
"""

from __future__ import annotations

import _thread
import gc
import os
import resource
import time

from .harness import MB, load, run_and_exit, stack_size
from .linux import adopt_orphans, libc
from .orphans import (
    end_forks_with,
    kill_if_in_our_session,
    kill_orphans,
    open_list_of_adopted,
    wait_and_kill_group,
)
from .reaper import fork_under_reaper
from .removal import remove

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

#: Room for memory that is reserved and never touched: thread stacks, numpy's buffers.
_RESERVED_SLACK = 4096 * MB


def _set_kernel_limits(memory: int, reserved: int, file_size: int) -> None:
    """Sets generous kernel limits, which hold between the judge's checks of the exact ones."""
    limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_FSIZE: file_size}
    if libc:  # macOS refuses this one, or ignores it.
        stack_and_data = 2 * memory
        limits[resource.RLIMIT_DATA] = stack_and_data + _RESERVED_SLACK + reserved
    for kind, value in limits.items():
        try:
            resource.setrlimit(kind, (value, value))
        except (OSError, ValueError):
            continue  # A lower limit already stands.


def _start_on_deep_stack(work: Callable[[], None], size: int) -> None:
    """Starts the work in a thread with a large stack, which its forks keep as their main stack.

    No RLIMIT_STACK could promise that: its hard limit may be low, and macOS caps it at 64 MB.
    """
    while True:
        try:
            _thread.stack_size(size // MB * MB)
            _thread.start_new_thread(run_and_exit, (work,))
            return
        except (RuntimeError, ValueError):
            size //= 2
            if size < MB:
                raise


def _renumbered(descriptor: int) -> int:
    """Moves a descriptor to a low number, away from the one that a harness keeps for its reply."""
    low = os.dup(descriptor)
    os.close(descriptor)
    return low


class _Server:
    def __init__(
        self, folder: str, commands: int, answers: int, pid_file: int, judge_pipe: int
    ) -> None:
        self._folder = folder
        self._descriptors = commands, answers, pid_file, judge_pipe
        self.running = 0

    def serve(self, run_job: Callable[[], None]) -> None:
        """Forks for each job, until the judge closes its pipes.

        It uses local names, which touch less memory: each page touched after a fork is copied.
        """
        from os import _exit, close, fork, getppid, pread, pwrite, read, setpgid, write

        commands, answers, pid_file, judge_pipe = self._descriptors
        adopts_orphans, adopted = adopt_orphans(), open_list_of_adopted()
        wait = os.wait4 if adopts_orphans else wait_and_kill_group
        launcher = os.getpid()
        gc.freeze()
        while True:
            pid = self.running = fork()
            if pid == 0:
                close(answers)
                close(pid_file)
                setpgid(0, 0)
                # If the launcher has died, start no job: nothing would clean up after it.
                if read(commands, 1) and getppid() == launcher:
                    close(commands)
                    if not adopts_orphans:
                        end_forks_with(judge_pipe)
                    run_job()
                _exit(0)
            pwrite(pid_file, b"%10d" % pid, 0)
            _, status, usage = wait(pid, 0)
            self.running = 0
            if adopts_orphans and (adopted is None or pread(adopted, 1, 0)):
                kill_orphans()
            try:
                write(answers, b"%d %d" % (status, usage[2]))
            except BrokenPipeError:
                remove(self._folder)  # The judge may have been killed before it could.
                return


def main(
    script: str,
    folder: str,
    memory: str,
    reserved: str,
    file_size: str,
    commands: str,
    answers: str,
    pid_file: str,
    *paths: str,
) -> None:
    pipes = _renumbered(int(commands)), _renumbered(int(answers))
    judge_pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    _set_kernel_limits(int(memory), int(reserved), int(file_size))
    confinement = None
    if paths and libc:
        from .confinement import Confinement

        confinement = Confinement(folder, paths, pipes)
    elif libc:
        fork_under_reaper(folder, pipes)
    server = _Server(folder, *pipes, _renumbered(int(pid_file)), judge_pipe)

    def work() -> None:
        _thread.stack_size(0)
        run_job = load(script).prepare(folder)
        if confinement:
            confinement.enter()
        server.serve(run_job)

    _start_on_deep_stack(work, stack_size(int(memory)))
    os.read(judge_pipe, 1)
    while True:  # Until the serving thread sees its pipes closed, and exits.
        kill_if_in_our_session(server.running)
        time.sleep(0.01)
