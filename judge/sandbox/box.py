"""The sandbox's front door."""

import sys
from threading import Event

from judge.sandbox import scratch
from judge.sandbox.facts import Confinement, Exit, Job, Measurements, Program, SandboxError
from judge.sandbox.starter import Starter
from judge.sandbox.supervisor import Supervisor

if sys.platform == "win32":
    from judge.sandbox.windows import Spawner as NativeStarter
else:
    from judge.sandbox.posix import Forker as NativeStarter

#: Launchers kept warm. Each compiled solution has its own, which can read no other's files.
_MOST_STARTERS = 4


class Box:
    """Runs jobs one after another, each in a fresh process and an empty working directory."""

    def __init__(self, confinement: Confinement | None) -> None:
        self._confinement = confinement
        self._starters: dict[Program, Starter] = {}

    def warm(self, program: Program, memory: int) -> Starter:
        """Gets ready for such a job, without waiting. `run` does this itself if need be."""
        if program not in self._starters or self._starters[program].memory < memory:
            self._discard(program)
            if len(self._starters) == _MOST_STARTERS:
                self._discard(next(iter(self._starters)))
            self._starters[program] = NativeStarter(program, memory, self._confinement)
        return self._starters[program]

    def run(self, job: Job, cancelled: Event) -> Measurements:
        is_reusable = False
        try:
            starter = self.warm(job.program, job.memory)
            measured = Supervisor(starter, job, cancelled).run()
            if job.product and _went_well(measured):
                _keep(starter, job.product)
            is_reusable = measured.started and not (starter.broken or measured.blocked)
        except OSError as error:
            raise SandboxError(f"the sandbox failed: {error}") from error
        finally:
            if not is_reusable:
                self._discard(job.program)
        return measured

    def close(self) -> None:
        for program in list(self._starters):
            self._discard(program)

    def _discard(self, program: Program) -> None:
        if starter := self._starters.pop(program, None):
            starter.close()


def _went_well(measured: Measurements) -> bool:
    has_exited = measured.exit._replace(peak=0) == Exit(0)
    return has_exited and measured.stopped and not (measured.breaches or measured.blocked)


def _keep(starter: Starter, product: str) -> None:
    try:
        scratch.keep(starter.exchange.scratch, product)
    except OSError as error:
        raise SandboxError(f"cannot store the build (see JUDGE_CACHE): {error}") from error
