"""Two ways to get a fresh process for a job: fork a warm launcher, or spawn a new one."""

import os
import select
import signal
import subprocess
import sys
from abc import ABC, abstractmethod
from contextlib import suppress

from judge.sandbox import probes
from judge.sandbox.exchange import Exchange
from judge.sandbox.facts import REPLY_LIMIT, Exit, Program, SandboxError

_LAUNCHER = os.path.join(os.path.dirname(__file__), "launcher.py")
_KEPT_VARIABLES = ("PYTHONHOME", "PYTHONUSERBASE", "PYTHONPYCACHEPREFIX")
_SET_VARIABLES = {
    "PYTHONHASHSEED": "0",  # The order of a set, and so a verdict, is the same on every run.
    "PYTHONUTF8": "1",
    "LD_BIND_NOW": "1",  # Or every fork would look up the same symbols again.
    "MALLOC_ARENA_MAX": "1",  # The launcher's thread allocates as a main thread would.
    "OPENBLAS_NUM_THREADS": "1",  # numpy reserves memory for each of its threads.
    "OBJC_DISABLE_INITIALIZE_FORK_SAFETY": "YES",
}
#: Seconds that a killed process gets to be seen off.
_KILL_PATIENCE = 5.0
_RU_MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Starter(ABC):
    """Starts one process at a time, and leaves none behind."""

    def __init__(self, program: Program, memory: int) -> None:
        self.program = program
        self.memory = memory
        self.exchange = Exchange()
        #: The running process, or 0 while that is not known.
        self.pid = 0
        self.broken = False

    @abstractmethod
    def start(self) -> None: ...

    @abstractmethod
    def wait(self, seconds: float) -> Exit | None:
        """How the process ended, or None if it is still running after `seconds`."""

    @abstractmethod
    def kill(self) -> Exit: ...

    def close(self) -> None:
        self.exchange.close()

    def ask_where(self) -> None:
        """Has the program write its stack to its reply."""
        if sys.platform != "win32" and self.pid and self.program.dumps_stack:
            with suppress(OSError):
                os.kill(self.pid, signal.SIGUSR2)

    def _launch(self, *pipes: int) -> "subprocess.Popen[bytes]":
        interpreter, script, _ = self.program
        environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("PYTHON") or name in _KEPT_VARIABLES
        }
        arguments = (script, self.exchange.folder, self.memory, 2 * REPLY_LIMIT, *pipes)
        try:
            return subprocess.Popen(
                [interpreter, _LAUNCHER, *map(str, arguments)],
                stdin=subprocess.PIPE,
                stdout=self.exchange.output,
                stderr=subprocess.STDOUT,
                cwd=self.exchange.scratch,
                env=environment | _SET_VARIABLES | {probes.MARKER: self.exchange.folder},
                pass_fds=pipes,
                start_new_session=True,  # It must survive Ctrl-C long enough to clear up.
            )
        except OSError as error:
            raise SandboxError(f"cannot start {interpreter}: {error.strerror}") from error

    def _end(self, process: "subprocess.Popen[bytes]") -> int:
        process.kill()
        assert process.stdin
        process.stdin.close()
        return process.wait()


class Forker(Starter):
    def __init__(self, program: Program, memory: int) -> None:
        super().__init__(program, memory)
        their_commands, self._commands = os.pipe()
        self._answers, their_answers = os.pipe()
        self._used = False
        try:
            self._launcher = self._launch(their_commands, their_answers)
        except SandboxError:
            self._release()
            raise
        finally:
            os.close(their_commands)
            os.close(their_answers)

    def start(self) -> None:
        self._used = True
        with suppress(BrokenPipeError):  # wait() reports the loss.
            os.write(self._commands, b"!")

    def wait(self, seconds: float) -> Exit | None:
        if not select.select([self._answers], [], [], seconds)[0]:
            self.pid = self._running_pid()
            return None
        self.pid = 0
        answer = os.read(self._answers, 64)
        if not answer:
            return self._abandon()
        status, peak = map(int, answer.split())
        return Exit(os.waitstatus_to_exitcode(status), peak * _RU_MAXRSS_UNIT)

    def kill(self) -> Exit:
        self._launcher.send_signal(signal.SIGCONT)  # The job may have stopped its parent.
        ending = self.wait(0)
        for _ in range(100):  # More than once, in case the number read was the last fork's.
            if ending or not self.pid:
                break
            with suppress(OSError):
                os.kill(self.pid, signal.SIGKILL)
            ending = self.wait(_KILL_PATIENCE / 100)
        self.broken = True  # The signal may have caught the next fork instead.
        return ending or self._abandon()

    def close(self) -> None:
        self._release()
        if self._used:
            with suppress(subprocess.TimeoutExpired):
                self._launcher.wait(_KILL_PATIENCE)  # It sees its waiting fork out, then exits.
        self._end(self._launcher)

    def _running_pid(self) -> int:
        self.exchange.pid.seek(0)
        return int(self.exchange.pid.read(10) or 0)

    def _abandon(self) -> Exit:
        self.broken = True
        self._end(self._launcher)
        probes.kill_marked(self.exchange.folder)
        return Exit(-signal.SIGKILL, orphaned=True)

    def _release(self) -> None:
        super().close()
        os.close(self._answers)
        os.close(self._commands)


class Spawner(Starter):
    def start(self) -> None:
        self._process = self._launch()
        self.pid = self._process.pid

    def wait(self, seconds: float) -> Exit | None:
        try:
            self._process.wait(seconds)
        except subprocess.TimeoutExpired:
            return None
        return self.kill()

    def kill(self) -> Exit:
        status = self._end(self._process)
        probes.kill_marked(self.exchange.folder)
        return Exit(status)  # No peak: after an exec, ru_maxrss may be the judge's own.


def open_starter(program: Program, memory: int) -> Starter:
    can_fork = hasattr(os, "fork") and os.environ.get("JUDGE_NO_FORK") != "1"
    return Forker(program, memory) if can_fork else Spawner(program, memory)
