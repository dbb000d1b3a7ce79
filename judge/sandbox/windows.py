"""Windows: each job is a new process, in a Job Object."""

import signal
import subprocess

from judge.sandbox.job_object import JobObject
from judge.sandbox.launcher import MOST_PROCESSES
from judge.sandbox.model import MB, Exit
from judge.sandbox.spawner import KILL_TIMEOUT, Spawner

_SUSPENDED, _DEAF_TO_CTRL_C = 0x4, 0x200
#: Room for memory that is committed and never touched: a JVM's stack, numpy's buffers.
_COMMITTED_SLACK = 1024 * MB
#: Windows's exit statuses for a crash, and the signals that the site would name.
_CRASHES = {
    0xC0000005: signal.SIGSEGV,
    0xC00000FD: signal.SIGSEGV,
    0xC0000094: signal.SIGFPE,
    0xC000001D: signal.SIGILL,
    0xC0000409: signal.SIGABRT,
}


class WindowsSpawner(Spawner):
    def start(self, seconds: float) -> None:
        self.exchange.output.seek(0)  # The process shares this position, and does not append.
        processes = 2 * MOST_PROCESSES if self.confinement else None
        self._job = JobObject(2 * self.memory + _COMMITTED_SLACK, processes)
        self._process = self._launch(
            [self.memory, seconds],
            stdin=subprocess.DEVNULL,
            creationflags=_SUSPENDED | _DEAF_TO_CTRL_C,
        )
        self.pid = self._process.pid
        try:
            self._job.adopt_and_resume(self.pid)
        except OSError:
            self._process.kill()
            self.kill()
            raise

    def wait(self, seconds: float) -> Exit | None:
        try:
            self._process.wait(seconds)
        except subprocess.TimeoutExpired:
            return None
        return self.kill()

    def resident_bytes(self) -> int:
        """Returns the largest process's: a venv's python.exe only starts the real one."""
        return self._job.peak_bytes()

    def family(self) -> list[int]:
        return self._job.pids()

    def ask_where(self) -> None:
        """Does nothing, as there is no signal to ask with. The harness has a timer of its own."""

    def kill(self) -> Exit:
        peak = self._job.peak_bytes()
        self._job.close(KILL_TIMEOUT)
        status = self._process.wait()
        return Exit(-_CRASHES[status] if status in _CRASHES else status, peak)
