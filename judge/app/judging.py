"""Judges visible cases in order, without waiting out every timeout."""

from collections import deque
from collections.abc import Generator, Iterator
from contextlib import closing
from typing import NamedTuple

from judge.app.events import Event
from judge.grading.glances import glance_at, glance_seconds
from judge.grading.runner import Runner
from judge.grading.verdicts import Result, Run, Verdict, call_for, decide, passes_in_batches
from judge.languages.language import Call
from judge.messages.errors import InputError, MissingToolError
from judge.problems.model import Case

#: Once this many of a solution's cases have been cut short, the rest are not begun.
_MOST_CUT_SHORT = 8


class NotRun(Event):
    """A case has no verdict, since it was slow after another had run out of time."""

    run: Run
    case: Case


def judge_runs(
    runs: list[Run], runner: Runner, runs_all: bool
) -> Generator[Result | NotRun | InputError, None, None]:
    """Yields what came of each case. A solution that lacks a package gets one error instead."""
    for group in _groups(runs, runner.jobs):
        build_side_by_side(group, runner)
        yield from _Judging(group, runner, runs_all).results()


def build_side_by_side(runs: list[Run], runner: Runner) -> None:
    built = [run for run in runs if run.solution.language.has_builds and run.cases]
    if len(built) > 1:
        runner.build(call_for(run.problem, run.solution, run.cases[0]) for run in built)


def _groups(runs: list[Run], builds: int) -> Iterator[list[Run]]:
    """Splits the runs so that no group has more builds to wait for than can be made at once."""
    group, count = [], 0
    for run in runs:
        group.append(run)
        count += run.solution.language.has_builds or run.solution.can_batch
        if count == builds:
            yield group
            group, count = [], 0
    yield group


class _Pace:
    """How long one solution's cases are waited for."""

    def __init__(self, is_patient: bool) -> None:
        #: Whether a case gets its whole limit at once, rather than a glance first.
        self.is_patient = is_patient
        self.has_timed_out = False
        self.cut_short = 0


class _Task(NamedTuple):
    run: Run
    case: Case
    pace: _Pace
    #: Its result, if it passed in a batch.
    known: Result | None

    def call(self) -> Call:
        call = call_for(self.run.problem, self.run.solution, self.case)
        return (
            call if self.pace.is_patient else glance_at(call, glance_seconds(call.limits.seconds))
        )


class _Judging:
    def __init__(self, runs: list[Run], runner: Runner, runs_all: bool) -> None:
        self._runner = runner
        self._runs_all = runs_all
        work = [(run, case) for run in runs for case in run.cases]
        passes = passes_in_batches(work, runner)
        paces = {id(run): _Pace(runs_all or len(run.cases) == 1) for run in runs}
        self._queue = deque(
            _Task(run, case, paces[id(run)], passes.get(index))
            for index, (run, case) in enumerate(work)
        )

    def results(self) -> Iterator[Result | NotRun | InputError]:
        while self._queue:
            try:
                if timeout := (yield from self._until_a_pace_changes()):
                    yield from self._change_pace(timeout)
            except MissingToolError as error:
                self._take_first_run()
                yield error

    def _until_a_pace_changes(self) -> Generator[Result | NotRun, None, Result | None]:
        """Takes cases off the queue, up to a timeout that bears on the rest, and returns that."""
        tasks = list(self._queue)
        calls = (task.call() for task in tasks if not task.known)
        with closing(self._runner.outcomes(calls)) as outcomes:
            for task in tasks:
                result = task.known or decide(task.run, task.case, next(outcomes))
                is_cut_short = False
                if result.verdict is Verdict.TLE and not self._runs_all:
                    is_cut_short = task.pace.has_timed_out and result.outcome.was_glance
                    task.pace.cut_short += is_cut_short
                    if not task.pace.has_timed_out or task.pace.cut_short == _MOST_CUT_SHORT:
                        return result
                self._queue.popleft()
                yield NotRun(task.run, task.case) if is_cut_short else result
        return None

    def _change_pace(self, timeout: Result) -> Iterator[Result | NotRun]:
        task, result = self._queue[0], timeout
        if task.pace.has_timed_out:
            yield from (
                each.known or NotRun(each.run, each.case) for each in self._take_first_run()
            )
            return
        if timeout.outcome.was_glance:
            task.pace.is_patient = True
            (outcome,) = self._runner.outcomes([task.call()])
            result = decide(task.run, task.case, outcome)
        if result.verdict is Verdict.TLE:
            task.pace.has_timed_out, task.pace.is_patient = True, False
        self._queue.popleft()
        yield result

    def _take_first_run(self) -> list[_Task]:
        """Takes the next case off the queue, with all the others of its solution."""
        taken = [self._queue.popleft()]
        while self._queue and self._queue[0].run is taken[0].run:
            taken.append(self._queue.popleft())
        return taken
