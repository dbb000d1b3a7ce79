"""Runs an import on the server, so that it goes on when its page is reloaded or closed."""

import asyncio

from judge.app.archive import ArchiveReport, import_archive
from judge.app.events import AnyEvent, Progress
from judge.grading.runner import CancelledError
from judge.messages.archives import ImportStopped, ReadingArchive
from judge.messages.base import Message
from judge.messages.errors import InputError
from judge.web.jobs import Jobs


class ImportJob:
    def __init__(self, jobs: Jobs, typed: str) -> None:
        self.typed = typed
        self.doing: Message = ReadingArchive()
        #: None while it runs.
        self.ending: ArchiveReport | InputError | ImportStopped | None = None
        self._context = jobs.new_context()
        self._task = asyncio.create_task(self._run(jobs))

    def stop(self) -> None:
        self._context.cancel()

    async def _run(self, jobs: Jobs) -> None:
        try:
            self.ending = await jobs.follow(
                lambda context: import_archive(context, self.typed), self._note, self._context
            )
        except InputError as error:
            self.ending = error
        except CancelledError:
            self.ending = ImportStopped()

    def _note(self, event: AnyEvent) -> None:
        if isinstance(event, Progress):
            self.doing = event.doing


class Imports:
    """The server's imports. Only one runs at a time."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self.last: ImportJob | None = None

    def start(self, typed: str) -> None:
        """Starts an import of the folder that was typed, unless one is running."""
        if self.last is None or self.last.ending is not None:
            self.last = ImportJob(self._jobs, typed)
