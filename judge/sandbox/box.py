"""The sandbox's front door."""

from threading import Event

from judge.sandbox.facts import Job, Measurements, Program, SandboxError
from judge.sandbox.processes import Starter, open_starter
from judge.sandbox.supervisor import Supervisor


class Box:
    """Runs jobs one after another, each in a fresh process and an empty working directory."""

    def __init__(self) -> None:
        self._starter: Starter | None = None

    def warm(self, program: Program, memory: int) -> Starter:
        """Gets ready for such a job, without waiting. `run` does this itself if need be."""
        starter = self._starter
        if not starter or starter.program != program or starter.memory < memory:
            self.close()
            starter = self._starter = open_starter(program, memory)
        return starter

    def run(self, job: Job, cancelled: Event) -> Measurements:
        try:
            starter = self.warm(job.program, job.memory)
            measured = Supervisor(starter, job, cancelled).run()
        except SandboxError:
            self.close()
            raise
        except OSError as error:
            self.close()
            raise SandboxError(f"the sandbox failed: {error}") from error
        if starter.broken or not measured.started or not starter.exchange.is_clean():
            self.close()
        return measured

    def close(self) -> None:
        starter, self._starter = self._starter, None
        if starter:
            starter.close()
