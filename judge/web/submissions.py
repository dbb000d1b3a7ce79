"""Runs submissions on the server, so each is judged and recorded even if its page is closed.

A page that starts following one late still gets all of its events.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from pathlib import Path

from judge.app.context import Context
from judge.app.diagnosis import ClueFound
from judge.app.events import AnyEvent, Events
from judge.app.submit import SubmitReport
from judge.web.jobs import Jobs

#: Only this many are kept in memory, since each holds its tests' inputs, which may be large.
_MOST_REMEMBERED = 10


@dataclass
class ExtraClues:
    """The clues that were asked for after a submission. They are kept with it, for a reload."""

    found: list[ClueFound] = field(default_factory=list)
    #: Whether a search has run to its end, so that there are no more to find.
    is_complete: bool = False

    def add(self, new: ClueFound) -> None:
        """Keeps a clue once, even if two tabs find it."""
        if all(each.clue.text != new.clue.text for each in self.found):
            self.found.append(new)


class SubmissionJob:
    """One submission, being judged or finished."""

    def __init__(
        self,
        jobs: Jobs,
        attempt: Path,
        source: str,
        use_case: Callable[[Context], Events[SubmitReport]],
    ) -> None:
        self.attempt, self.source = attempt, source
        self.extra_clues = ExtraClues()
        self._events: list[AnyEvent] = []
        self._news = asyncio.Event()
        self._context = jobs.new_context()
        self._task = asyncio.create_task(jobs.follow(use_case, self._note, self._context))
        self._task.add_done_callback(self._end)

    @property
    def is_done(self) -> bool:
        return self._task.done()

    def stop(self) -> None:
        self._context.cancel()

    async def wait(self) -> None:
        await asyncio.wait([self._task])

    async def follow(self, on_event: Callable[[AnyEvent], object]) -> SubmitReport:
        """Hands over every event so far and to come, and returns the report or raises its error."""
        async for event in self._all_events():
            on_event(event)
        return self._task.result()

    async def _all_events(self) -> AsyncIterator[AnyEvent]:
        seen = 0
        while seen < len(self._events) or not self.is_done:
            if seen < len(self._events):
                yield self._events[seen]
                seen += 1
            else:
                await self._news.wait()

    def _note(self, event: AnyEvent) -> None:
        self._events.append(event)
        self._wake_followers()

    def _end(self, task: "asyncio.Task[SubmitReport]") -> None:
        if not task.cancelled():
            task.exception()  # Or asyncio would log an error that no page was there to show.
        self._wake_followers()

    def _wake_followers(self) -> None:
        self._news.set()
        self._news = asyncio.Event()


class Submissions:
    """The last submission of each attempt."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._last: dict[Path, SubmissionJob] = {}
        self._all: list[SubmissionJob] = []

    def send(
        self, attempt: Path, source: str, use_case: Callable[[Context], Events[SubmitReport]]
    ) -> SubmissionJob:
        """Starts a submission, unless that very code is being judged already."""
        sent = self._last.pop(attempt, None)
        if sent is None or sent.is_done or sent.source != source:
            sent = SubmissionJob(self._jobs, attempt, source, use_case)
            self._all = [*self.being_judged, sent]
        self._last = dict([*self._last.items(), (attempt, sent)][-_MOST_REMEMBERED:])
        return sent

    def last_of(self, attempt: Path) -> SubmissionJob | None:
        return self._last.get(attempt)

    def forget(self, attempt: Path) -> None:
        self._last.pop(attempt, None)

    @property
    def being_judged(self) -> list[SubmissionJob]:
        return [each for each in self._all if not each.is_done]
