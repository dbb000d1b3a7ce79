"""The sandbox's front door."""

from threading import Event

from judge.sandbox.facts import Job, Measurements, Program, SandboxError
from judge.sandbox.processes import Starter, open_starter
from judge.sandbox.supervisor import Supervisor


class Box:
    """Runs jobs one after another, each in a fresh process and an empty working directory."""

    def __init__(self) -> None:
        self._starters: dict[Program, Starter] = {}

    def warm(self, program: Program, memory: int) -> Starter:
        """Gets ready for such a job, without waiting. `run` does this itself if need be."""
        if program not in self._starters or self._starters[program].memory < memory:
            self._discard(program)
            self._starters[program] = open_starter(program, memory)
        return self._starters[program]

    def run(self, job: Job, cancelled: Event) -> Measurements:
        is_reusable = False
        try:
            starter = self.warm(job.program, job.memory)
            measured = Supervisor(starter, job, cancelled).run()
            is_reusable = measured.started and not starter.broken and starter.exchange.is_clean()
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
