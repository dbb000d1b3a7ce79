"""What each system must provide: a fresh process for a job, which can be watched and killed."""

import os
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any

from judge.sandbox.environment import environment
from judge.sandbox.exchange import Exchange
from judge.sandbox.facts import Confinement, Exit, Guard, Program, SandboxError

_LAUNCHER = os.path.join(os.path.dirname(__file__), "launcher", "__main__.py")
#: Seconds that a killed process gets to be seen off.
KILL_PATIENCE = 5.0


class Starter(ABC):
    """Starts one process at a time, and leaves none behind."""

    def __init__(self, program: Program, memory: int, confinement: Confinement | None) -> None:
        self.program = program
        self.memory = memory
        self.confinement = confinement
        self.exchange = Exchange()
        #: The running process, or 0 while that is not known.
        self.pid = 0
        self.broken = False
        self._guards: frozenset[Guard] = frozenset()

    @abstractmethod
    def start(self, seconds: float) -> None: ...

    @abstractmethod
    def wait(self, seconds: float) -> Exit | None:
        """How the process ended, or None if it is still running after `seconds`."""

    @abstractmethod
    def resident_bytes(self) -> int:
        """A look that is cheap enough to take often."""

    @abstractmethod
    def family(self) -> list[int]:
        """The running process, and all that it has started."""

    @abstractmethod
    def ask_where(self) -> None:
        """Has the program write its stack to its reply."""

    @abstractmethod
    def kill(self) -> Exit: ...

    def close(self) -> None:
        self.exchange.close()

    def guards(self) -> frozenset[Guard]:
        """Those that hold. The kernel's are known once a job has started."""
        if self.confinement and not self._guards:
            self._guards = frozenset([Guard.PROCESSES, Guard.DISK, *self.exchange.guards()])
        return self._guards

    def _launch(self, arguments: Iterable[object], **options: Any) -> "subprocess.Popen[bytes]":
        interpreter, script, *_ = self.program
        try:
            return subprocess.Popen(
                [interpreter, _LAUNCHER, script, self.exchange.folder, *map(str, arguments)],
                stdout=self.exchange.output,
                stderr=subprocess.STDOUT,
                cwd=self.exchange.scratch,
                env=environment(self.exchange, is_confined=self.confinement is not None),
                **options,
            )
        except OSError as error:
            raise SandboxError(f"cannot start {interpreter}: {error.strerror}") from error
