"""Judges cases in order, without waiting out every timeout.

An endless loop would cost a whole time limit on each case. So a case first gets a short try, side
by side with others. One that needs longer is run again alone, under its full limit. Once a
solution's timeouts have used up its `Patience`, a case that needs longer is left without a verdict.
Where a short try would most likely be wasted, the case runs alone from the start.
"""

import math
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from itertools import groupby, takewhile

from judge.grading.runner import Runner
from judge.grading.short_tries import as_short_try, short_try_seconds
from judge.grading.verdicts import Result, Run, Verdict, call_for, decide, results_in_batches
from judge.languages.language import Call
from judge.problems.model import Case

#: A short try lasts this multiple of the expected time, and the second once a slow case has passed.
_FIRST_MULTIPLE, _LATER_MULTIPLE = 4, 10
#: Before any timeout, it lasts at least this many seconds.
_LEAST_SECONDS = 0.3
#: A longer try than this is risked only once the solution has passed a case half as hard.
_LONG_SECONDS = 0.5


class Patience:
    """The time budget for one solution's timeouts."""

    def __init__(self, seconds: float, most_unjudged: float = math.inf) -> None:
        """Timeouts may take that many seconds in all, though the first is always waited out.

        After `most_unjudged` cases have been left without a verdict, the rest are not begun.
        """
        self.is_spent = False
        self.unjudged_left = most_unjudged
        #: If so, a case with no expected time gets its whole limit at once.
        self.expects_slow_cases = seconds == math.inf
        self._seconds_left = seconds
        self._multiple = _FIRST_MULTIPLE
        #: The solution takes this long whatever the input, as when its imports are slow.
        self._quickest_pass: float | None = None
        #: The greatest expected time of a case that has passed.
        self._hardest_pass = 0.0
        #: How many times its expected time the latest case that ran alone took.
        self._slowdown = 0.0

    def seconds_to_try(self, limit: float, expected: float) -> float:
        if self.expects_slow_cases and not (expected or self.is_spent):
            return limit
        least = short_try_seconds(limit) if self.is_spent else _LEAST_SECONDS
        return max(least, self._multiple * expected) + 2 * (self._quickest_pass or 0)

    def is_worth_a_try(self, limit: float, expected: float) -> bool:
        if self.is_spent or not expected:
            return True
        is_untested = (
            self._multiple * expected > _LONG_SECONDS and expected > 2 * self._hardest_pass
        )
        likely = self._slowdown * expected  # Beside others, it may take twice as long.
        return not is_untested and 2 * likely <= self.seconds_to_try(limit, expected)

    def note_pass(self, seconds: float, expected: float) -> None:
        self._quickest_pass = min(seconds, self._quickest_pass or seconds)
        self._hardest_pass = max(self._hardest_pass, expected)

    def note_full_run(self, seconds: float, expected: float) -> None:
        """Notes a case that ran alone, and ended within its limit."""
        self._slowdown = seconds / expected if expected else 0
        if seconds > _FIRST_MULTIPLE * expected:
            self._multiple, self.expects_slow_cases = _LATER_MULTIPLE, True

    def note_timeout(self, limit: float) -> None:
        self._seconds_left -= limit
        self.is_spent = self._seconds_left <= 0


class Task:
    """One case to judge."""

    #: The tasks of one test are consecutive. Once one fails, the rest are skipped.
    test: object = None
    #: How long a sound solution should take, if that is known.
    expected_seconds = 0.0
    may_batch = True

    def __init__(self, run: Run, case: Case, patience: Patience) -> None:
        self.run, self.case, self.patience = run, case, patience
        #: Its result, if it was judged early.
        self.known: Result | None = None
        self.failed_in_a_batch = False

    @property
    def should_end_its_test(self) -> bool:
        """Whether it will most likely fail when it gets a process of its own."""
        return bool(self.test and self.failed_in_a_batch and not self.known)

    @property
    def starts_alone(self) -> bool:
        limit, expected = self.case.limits.seconds, self.expected_seconds
        return not (self.known or self.patience.is_worth_a_try(limit, expected))

    def first_call(self) -> Call:
        seconds = self.patience.seconds_to_try(self.case.limits.seconds, self.expected_seconds)
        return as_short_try(call_for(self.run.problem, self.run.solution, self.case), seconds)

    def case_for_full_run(self) -> Case:
        """Returns the case with the limit that decides a timeout."""
        return self.case

    def needs_timing_again(self, result: Result) -> bool:
        return False

    def timed_again(self, result: Result) -> Result:
        return result


#: A task's result is None if it has no verdict.
Judged = tuple[Task, Result | None]


class Scheduler:
    def __init__(self, tasks: Iterable[Task], runner: Runner) -> None:
        self.waiting = deque(tasks)
        self._runner = runner

    def results(self) -> Iterator[Judged]:
        """Yields the results in order. If judging a task raises, that task is still waiting."""
        is_batch_due = True
        while self.waiting:
            if self.waiting[0].patience.unjudged_left <= 0:
                yield self._finish(self.waiting[0].known)
                continue
            self._try_each_test_once()
            if is_batch_due:
                self._try_batches()
            if (first := self.waiting[0]).starts_alone:
                stop: Result | None = self._in_full(first, first.case)
            else:
                stop = yield from self._side_by_side()
            if stop and stop.passed and self.waiting[0].failed_in_a_batch:
                for task in self.waiting:  # Its smaller stack, say, misleads about the rest too.
                    task.failed_in_a_batch = False
            if stop:
                yield self._finish(self._settled(self.waiting[0], stop))
            # A slow case ends its batch, and leaves those after it untried.
            is_batch_due = stop is not None and stop.verdict is Verdict.TLE

    def drop_solution(self) -> None:
        """Drops the first waiting task, with all the others of its solution."""
        run = self.waiting[0].run
        self.waiting = deque(task for task in self.waiting if task.run is not run)

    def _try_each_test_once(self) -> None:
        """After a timeout, tries the tests' first cases side by side: all may well loop forever."""
        firsts = [next(tasks) for test, tasks in groupby(self.waiting, lambda t: t.test) if test]
        tasks = [task for task in firsts if task.patience.is_spent and not task.known]
        outcomes = self._runner.outcomes([task.first_call() for task in tasks])
        for task, outcome in zip(tasks, outcomes, strict=True):
            task.known = decide(task.run, task.case, outcome)

    def _try_batches(self) -> None:
        failed = {id(task.test) for task in self.waiting if _is_known_to_fail(task)}
        untried = (task for task in self.waiting if not (task.known or id(task.test) in failed))
        tasks = [task for task in untried if task.may_batch]
        results = results_in_batches([(t.run, t.case) for t in tasks], self._runner)
        for at, result in results.items():
            tasks[at].known = result if result.passed else None
            tasks[at].failed_in_a_batch = not result.passed

    def _side_by_side(self) -> Generator[Judged, None, Result | None]:
        """Judges tasks in parallel until one needs handling alone. Returns its try, if any."""
        likely = takewhile(lambda task: not task.starts_alone, _likely_to_run(self.waiting))
        untried = deque(task for task in likely if not task.known)
        with closing(self._runner.outcomes(map(Task.first_call, list(untried)))) as outcomes:
            while self.waiting:
                task = self.waiting[0]
                if not (result := task.known):
                    if not (untried and untried.popleft() is task):
                        break  # It starts alone, or was not expected to run.
                    result = decide(task.run, task.case, next(outcomes))
                is_cut_short = _is_cut_short(task, result) and task.patience.unjudged_left > 1
                is_open = result.verdict is Verdict.TLE and not is_cut_short
                changes_what_runs = task.test and result.passed == task.should_end_its_test
                if is_open or task.needs_timing_again(result) or changes_what_runs:
                    return result
                yield self._finish(None if is_cut_short else result)
        return None

    def _settled(self, task: Task, result: Result) -> Result | None:
        """Returns the task's final result, running it again if the first leaves that open."""
        if _is_cut_short(task, result):
            return None
        if result.verdict is Verdict.TLE:
            case = task.case_for_full_run()
            if result.outcome.was_short_try or case.limits != result.case.limits:
                result = self._in_full(task, case)
        if result.verdict is Verdict.TLE:
            task.patience.note_timeout(result.case.limits.seconds)
        return task.timed_again(result) if task.needs_timing_again(result) else result

    def _in_full(self, task: Task, case: Case) -> Result:
        """Runs a case alone, under its whole limit."""
        (outcome,) = self._runner.outcomes([call_for(task.run.problem, task.run.solution, case)])
        result = decide(task.run, case, outcome)
        if result.verdict is not Verdict.TLE:
            task.patience.note_full_run(outcome.seconds, task.expected_seconds)
        return result

    def _finish(self, result: Result | None) -> Judged:
        """Takes the first task off the queue, and if it did not pass, the rest of its test."""
        task = self.waiting.popleft()
        task.patience.unjudged_left -= result is None
        if result and result.passed:
            task.patience.note_pass(result.outcome.seconds, task.expected_seconds)
        else:
            while task.test and self.waiting and self.waiting[0].test is task.test:
                self.waiting.popleft()
        return task, result


def _likely_to_run(waiting: Iterable[Task]) -> Iterator[Task]:
    """Yields tasks up to one that is known to fail, less those that a likely failure would skip."""
    ended: object = None
    for task in waiting:
        if not (ended and task.test is ended):
            if _is_known_to_fail(task):
                return
            yield task
            ended = task.test if task.should_end_its_test else None


def _is_known_to_fail(task: Task) -> bool:
    return task.known is not None and not task.known.passed


def _is_cut_short(task: Task, result: Result) -> bool:
    return result.verdict is Verdict.TLE and result.outcome.was_short_try and task.patience.is_spent
