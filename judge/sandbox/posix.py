"""Linux and macOS: each job is a fork of a launcher that stays warm."""

import os
import select
import signal
import subprocess
import sys
from contextlib import suppress

from judge.sandbox import probes
from judge.sandbox.facts import FILE_LIMIT, Confinement, Exit, Program, SandboxError
from judge.sandbox.launcher import IS_LINUX
from judge.sandbox.starter import KILL_PATIENCE, Starter

_RU_MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Forker(Starter):
    def __init__(self, program: Program, memory: int, confinement: Confinement | None) -> None:
        super().__init__(program, memory, confinement)
        their_commands, self._commands = os.pipe()
        self._answers, their_answers = os.pipe()
        self._used = False
        pipes = their_commands, their_answers
        paths = []
        if confinement:
            paths = [f"+{path}" for path in (program.interpreter, *program.readable)]
            paths += [f"-{path}" for path in confinement.private]
        try:
            # In a session of its own, it survives Ctrl-C long enough to clear up.
            self._launcher = self._launch(
                [memory, FILE_LIMIT, *pipes, *paths],
                stdin=subprocess.PIPE,
                pass_fds=pipes,
                start_new_session=True,
            )
        except SandboxError:
            self._release()
            raise
        finally:
            os.close(their_commands)
            os.close(their_answers)

    def start(self, seconds: float) -> None:
        self._used = True
        with suppress(BrokenPipeError):  # wait() reports the loss.
            os.write(self._commands, b"!")

    def wait(self, seconds: float) -> Exit | None:
        if not select.select([self._answers], [], [], seconds)[0]:
            self.pid = self.exchange.running_pid()
            return None
        self.pid = 0
        try:
            status, peak = map(int, os.read(self._answers, 64).split())
            return Exit(os.waitstatus_to_exitcode(status), peak * _RU_MAXRSS_UNIT)
        except (ValueError, OverflowError):
            return self._abandon()

    def resident_bytes(self) -> int:
        return probes.resident_bytes(self.pid)

    def family(self) -> list[int]:
        return probes.family(self.pid)

    def ask_where(self) -> None:
        if self.pid:
            with suppress(OSError):
                os.kill(self.pid, signal.SIGUSR2)

    def kill(self) -> Exit:
        self._signal_launcher(signal.SIGCONT)  # The job may have stopped its parent.
        ending = self.wait(0)
        for _ in range(100):  # More than once, in case the number read was the last fork's.
            if ending or not self.pid:
                break
            with suppress(OSError):
                os.kill(self.pid, signal.SIGKILL)
            ending = self.wait(KILL_PATIENCE / 100)
        self.broken = True  # The signal may have caught the next fork instead.
        return ending or self._abandon()

    def close(self) -> None:
        self._release()
        # A job may be running: a fork that was killed while it waited leaves its job to the next.
        assert self._launcher.stdin
        self._launcher.stdin.close()
        if self._used:
            with suppress(subprocess.TimeoutExpired):
                self._launcher.wait(KILL_PATIENCE)  # It sees its last fork out, then exits.
        # Only Linux lets it adopt a daemon.
        has_cleared_up = IS_LINUX and self._launcher.returncode is not None
        self._end_launcher()
        if self._used and not has_cleared_up:
            probes.kill_marked(self.exchange.folder)

    def _signal_launcher(self, number: int) -> None:
        """With its warden, if it has one."""
        if self._launcher.returncode is None:
            with suppress(OSError):
                os.killpg(self._launcher.pid, number)

    def _end_launcher(self) -> None:
        self._signal_launcher(signal.SIGKILL)
        self._launcher.wait()

    def _abandon(self) -> Exit:
        self.broken = True
        self._end_launcher()  # First, so that it cannot fork behind the search.
        probes.kill_marked(self.exchange.folder)
        return Exit(-signal.SIGKILL, orphaned=True)

    def _release(self) -> None:
        super().close()
        os.close(self._answers)
        os.close(self._commands)
