"""Calls solutions in parallel, with the outcomes that calling them one at a time would give."""

from __future__ import annotations

import math
import os
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from queue import Empty, SimpleQueue
from threading import Event, Thread, Timer
from typing import TYPE_CHECKING, NamedTuple

from judge.grading.builds import Builds
from judge.grading.gate import Gate
from judge.grading.outcome import CANCEL_POLL, UNWANTED, Outcome, judge_fault, outcome_of
from judge.languages.language import Call, Mode, SandboxedLanguage, Solution
from judge.languages.replies import RECORDING, FaultKind, Returned
from judge.problems.model import Limits
from judge.sandbox.box import Box
from judge.sandbox.model import MB, Confinement, Guard, Job, Program, SandboxError

if TYPE_CHECKING:
    from judge.grading.compilers import WarmCompilers
    from judge.grading.database import Database

#: Calls taken ahead of the one whose outcome is awaited, for each worker.
_LOOKAHEAD = 32
#: A worker costs as much to start as a dozen tiny calls. Another is added after this many calls
#: for each, or when an outcome has been awaited for this many seconds.
_CALLS_PER_WORKER, _WAIT_BEFORE_ADDING = 12, 0.03
#: The first outcome also waits for a launcher, which another worker would not hasten.
_FIRST_WAIT = 0.15
#: If reading takes this many seconds, much work is likely, so more launchers are started early.
_LONG_READING, _MOST_WARMED = 0.06, 4


class CancelledError(Exception):
    """The work was cancelled, so it has no result."""


class _DeadlineError(Exception):
    pass


class _Stream(NamedTuple):
    """What the calls of one `outcomes` have in common."""

    cancelled: Event
    #: Solutions that timed out beside other calls. Their remaining calls run alone.
    slow: set[Solution]


class _Task(NamedTuple):
    ticket: int
    stream: _Stream
    call: Call
    result: SimpleQueue[Outcome | BaseException]
    only_builds: bool


def default_jobs() -> int:
    """Returns one for each core, but at most four, since each may take its whole memory limit."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 4)


class Runner:
    """Runs calls on a pool of sandboxes. Leaving its `with` kills whatever is still running."""

    def __init__(
        self,
        jobs: int,
        confinement: Confinement | None,
        cancelled: Event | None = None,
        compilers: WarmCompilers | None = None,
        database: Database | None = None,
    ) -> None:
        #: Once it is set, from any thread, `outcomes` raises CancelledError.
        self.cancelled = cancelled or Event()
        self.jobs = jobs
        #: The guards that were asked for, and that some solution ran without.
        self.missing_guards: set[Guard] = set()
        self._wanted_guards = frozenset(Guard if confinement else ())
        self._unfinished: set[Event] = set()
        self._boxes = [Box(confinement) for _ in range(jobs)]
        self._workers: list[Thread] = []
        self._tasks: SimpleQueue[_Task | None] = SimpleQueue()
        self._tickets = count()
        self._gate = Gate()
        self._deadline = math.inf
        self._warming: Timer | None = None
        self._compilers = compilers
        self._builds = Builds(compilers)
        self._database, self._owns_database = database, database is None

    def __enter__(self) -> Runner:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_warming()
        for cancelled in list(self._unfinished):
            cancelled.set()
        for _worker in self._workers:
            self._tasks.put(None)
        for worker in self._workers:
            worker.join()
        for box in self._boxes:
            box.close()
        self._builds.close()
        if self._database and self._owns_database:
            self._database.close()

    def warm(self, program: Program) -> None:
        """Starts its interpreter, to be ready by the time that the problems are read."""
        _warm(self._boxes[:1], program)
        self._warming = Timer(_LONG_READING, _warm, [self._boxes[1:_MOST_WARMED], program])
        self._warming.start()

    def _stop_warming(self) -> None:
        if self._warming:
            self._warming.cancel()
            self._warming.join()
            self._warming = None

    @contextmanager
    def until(self, deadline: float) -> Iterator[None]:
        """Leaves the `with` if an outcome is awaited past the deadline, a `time.monotonic()`.

        The calls and builds that were being awaited are killed.
        """
        outer, self._deadline = self._deadline, min(self._deadline, deadline)
        try:
            with suppress(_DeadlineError):
                yield
        finally:
            self._deadline = outer

    def outcomes(
        self, calls: Iterable[Call], lookahead: int = _LOOKAHEAD
    ) -> Generator[Outcome, None, None]:
        """Yields the calls' outcomes in order, as they are known. Closing kills the rest."""
        return self._outcomes(calls, lookahead, only_builds=False)

    def build(self, calls: Iterable[Call]) -> None:
        """Builds the calls' solutions side by side. A failure shows when its call is made."""
        deque(self._outcomes(calls, _LOOKAHEAD, only_builds=True), maxlen=0)

    @contextmanager
    def meanwhile(self, call: Call) -> Iterator[Callable[[], Outcome]]:
        """Starts a call beside those made in the `with`, which gets a function that awaits it."""
        with self._stream() as stream:
            for _ in range(2 - len(self._workers)):
                self._add_worker()
            yield partial(self._first_of, deque([self._queued(call, stream)]))

    def _outcomes(
        self, calls: Iterable[Call], lookahead: int, only_builds: bool
    ) -> Generator[Outcome, None, None]:
        pending: deque[_Task] = deque()
        with self._stream() as stream:
            for call in calls:
                pending.append(self._queued(call, stream, only_builds))
                is_long = only_builds or call.mode is Mode.BATCH
                would_wait = is_long and len(pending) > len(self._workers)
                if would_wait or pending[-1].ticket >= _CALLS_PER_WORKER * len(self._workers):
                    self._add_worker()
                if len(pending) >= lookahead * len(self._boxes):
                    yield self._first_of(pending)
            while pending:
                yield self._first_of(pending)

    @contextmanager
    def _stream(self) -> Iterator[_Stream]:
        """Gives a new stream, whose unfinished calls are killed when the `with` is left."""
        self._stop_warming()
        stream = _Stream(Event(), set())
        self._unfinished.add(stream.cancelled)
        try:
            yield stream
        finally:
            stream.cancelled.set()
            self._unfinished.discard(stream.cancelled)

    def _queued(self, call: Call, stream: _Stream, only_builds: bool = False) -> _Task:
        if self.cancelled.is_set():
            raise CancelledError
        if call.mode is Mode.QUERY and not self._database:
            from judge.grading.database import Database

            self._database = Database()
        task = _Task(next(self._tickets), stream, call, SimpleQueue(), only_builds)
        self._tasks.put(task)
        return task

    def _first_of(self, pending: deque[_Task]) -> Outcome:
        while not self.cancelled.is_set():
            if time.monotonic() > self._deadline:
                raise _DeadlineError
            lacks_workers = len(self._workers) < min(len(pending), len(self._boxes))
            wait = _WAIT_BEFORE_ADDING if self._builds else _FIRST_WAIT
            try:
                result = pending[0].result.get(timeout=wait if lacks_workers else CANCEL_POLL)
            except Empty:
                if lacks_workers:
                    self._add_worker()
                continue
            pending.popleft()
            if isinstance(result, BaseException):
                raise result
            return result
        raise CancelledError

    def _add_worker(self) -> None:
        if len(self._workers) == len(self._boxes):
            return
        worker = Thread(target=self._work, args=[self._boxes[len(self._workers)]], daemon=True)
        worker.start()
        self._workers.append(worker)

    def _work(self, box: Box) -> None:
        while task := self._tasks.get():
            if task.stream.cancelled.is_set():
                continue
            try:
                task.result.put(self._outcome_of(box, task))
            except BaseException as error:
                task.result.put(error)

    def _outcome_of(self, box: Box, task: _Task, may_rebuild: bool = True) -> Outcome:
        call, language = task.call, task.call.solution.language
        if not isinstance(language, SandboxedLanguage):
            assert self._database, "`_queued` made it"
            return self._database.outcome_of(call, task.stream.cancelled)
        run = partial(self._run_with_retry, box, task=task)
        compiled = self._builds.of(call, language, run, task.stream.cancelled)
        if task.only_builds or not isinstance(compiled.ending, Returned):
            return compiled
        program, request = language.request(compiled.ending.value, call)
        seconds, memory = call.limits.seconds, int(call.limits.megabytes * MB)
        outcome = run(Job(program, request, seconds, memory, is_short_try=call.is_short_try))
        if isinstance(outcome.ending, Returned) or outcome is UNWANTED or not may_rebuild:
            return outcome
        if not self._builds.forget_if_damaged(compiled, call):
            return outcome
        box.close()  # Its launchers could not read the new build.
        return self._outcome_of(box, task, may_rebuild=False)

    def _run_with_retry(self, box: Box, job: Job, task: _Task) -> Outcome:
        """Runs a job, and runs it again alone if the jobs beside it could explain its failure."""
        solution = task.call.solution
        if solution not in task.stream.slow:
            with self._gate.shared():
                crowded_before = self._gate.crowded_seconds()
                outcome = self._run(box, job, task)
                shared = self._gate.crowded_seconds() - crowded_before
            if not _may_have_another_cause(outcome, job, shared):
                return outcome
            if outcome.seconds > job.seconds:
                task.stream.slow.add(solution)
        with self._gate.alone(task.ticket):
            return self._run(box, job, task)

    def _run(self, box: Box, job: Job, task: _Task) -> Outcome:
        if task.stream.cancelled.is_set():
            return UNWANTED
        try:
            place = self._compilers if self._compilers and job.program.is_persistent else box
            measured = place.run(job, task.stream.cancelled)
        except SandboxError as error:
            return judge_fault(error.reason)
        if measured.started:
            self.missing_guards |= self._wanted_guards - measured.guards
        language = task.call.solution.language
        assert isinstance(language, SandboxedLanguage)
        if task.call.window and measured.reply.startswith(RECORDING):
            recording, _, reply = measured.reply.partition(b"\n")
            outcome = outcome_of(measured._replace(reply=reply), language)
            return outcome._replace(recording=recording, was_short_try=job.is_short_try)
        outcome = outcome_of(measured, language)
        if task.call.is_sampled:
            outcome = outcome._replace(samples=language.read_samples(measured.reply))
        return outcome._replace(was_short_try=True) if job.is_short_try else outcome


def _warm(boxes: list[Box], program: Program) -> None:
    with suppress(SandboxError, OSError):  # The first call meets the same failure, and reports it.
        for box in boxes:
            box.warm(program, int(Limits().megabytes * MB))


def _may_have_another_cause(outcome: Outcome, job: Job, shared_seconds: float) -> bool:
    """Tells whether something other than the solution could explain this failure."""
    fault = outcome.ending
    if isinstance(fault, Returned):
        return False
    if fault.kind is FaultKind.TIME:
        # Other calls cannot have cost it more time than they ran beside it.
        is_explained = shared_seconds > 0 and outcome.seconds - shared_seconds <= job.seconds
        return is_explained and not outcome.was_short_try
    # SIGKILL is also what the system sends when all the cases together exhaust its memory.
    return fault.kind in (FaultKind.JUDGE, FaultKind.ORPHANED) or fault.name == "SIGKILL"
