"""Puts an attempt through tests, without waiting out every timeout."""

import math
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace

from judge.grading.outcome import Outcome
from judge.grading.runner import Runner
from judge.grading.verdicts import Result, Run, Verdict, call_for, decide
from judge.languages.language import Solution
from judge.practice.history import TestRecord
from judge.practice.suite import Test, TestCase
from judge.problems.model import Case, Group, Problem

#: Sound solutions in one language differ by up to ten times. Twice that leaves a margin.
EFFICIENCY_MULTIPLE, EFFICIENCY_FLOOR = 20, 1.0
#: Every case first gets this multiple of the reference's time, or this many seconds.
_FIRST_MULTIPLE, _FIRST_FLOOR = 4, 0.3
#: Once timeouts have taken this many seconds, slow cases get no second, full run.
_MOST_SECONDS_ON_TIMEOUTS = 10.0


@dataclass(frozen=True)
class TestResult:
    test: Test
    #: Its failed case, or else its slowest.
    case: TestCase
    #: That case's result. None if the test was not judged to the end.
    result: Result | None

    @property
    def passed(self) -> bool:
        return self.result is not None and self.result.passed

    def record(self) -> TestRecord:
        """Returns what the history keeps of it."""
        name, is_timed = self.test.name, self.test.group is Group.EFFICIENCY
        if self.result is None:
            return TestRecord(name, is_timed, None, None, None)
        outcome = self.result.outcome
        return TestRecord(
            name, is_timed, self.result.verdict.name, outcome.time_ms, outcome.memory_mb
        )


def expected_slowdown(attempt: Solution, reference: Solution | None) -> float:
    """Returns the factor that scales the reference's time to the attempt's language.

    It is no less than a quarter: a Python reference may spend its time inside sort(), where it is
    not much slower than C++.
    """
    return max(0.25, attempt.language.slowness / reference.language.slowness) if reference else 1


def efficiency_limit(problem: Problem, reference_seconds: float) -> float:
    """Returns a timed case's limit: at most the problem's, unless the reference needs a fifth."""
    limit = max(EFFICIENCY_FLOOR, EFFICIENCY_MULTIPLE * reference_seconds)
    return math.ceil(10 * min(limit, max(problem.limits.seconds, 5 * reference_seconds))) / 10


class Tester:
    def __init__(
        self, problem: Problem, attempt: Solution, reference: Solution | None, runner: Runner
    ) -> None:
        self._problem = problem
        self._run = Run(problem, attempt, [])
        self._reference = reference
        self._runner = runner
        self._slowdown = expected_slowdown(attempt, reference)
        self._seconds_on_timeouts = 0.0
        #: Raised when a slow case turns out to pass, so that its like are not all run twice.
        self._multiple: float = _FIRST_MULTIPLE

    def results(self, tests: list[Test]) -> Iterator[TestResult]:
        """Yields the tests' results in order, each as soon as it is known."""
        queue = deque((test, case) for test in tests for case in test.cases)
        passes: list[TestResult] = []
        while queue:
            for tested in self._until_failure(queue):
                passes.append(tested)
                while not tested.passed and queue and queue[0][0] is tested.test:
                    queue.popleft()
                if not queue or queue[0][0] is not tested.test:
                    yield max(passes, key=_seconds) if tested.passed else tested
                    passes = []

    def _until_failure(self, queue: deque[tuple[Test, TestCase]]) -> Iterator[TestResult]:
        """Takes cases off the queue and judges them. What runs when one fails is cancelled."""
        tries = [self._with_short_limit(*item) for item in queue]
        calls = (call_for(self._problem, self._run.solution, case) for case in tries)
        with closing(self._runner.outcomes(calls)) as outcomes:
            for tried, outcome in zip(tries, outcomes, strict=True):
                result = decide(self._run, tried, outcome)
                tested = TestResult(*queue.popleft(), result)
                if not tested.passed:
                    break
                yield tested
            else:
                return
        yield self._retry_timeout(tested, result) if result.verdict is Verdict.TLE else tested

    def _with_full_limit(self, test: Test, case: TestCase) -> Case:
        limits = self._problem.limits
        if test.is_timed:
            seconds = efficiency_limit(self._problem, self._slowdown * case.seconds)
            limits = limits._replace(seconds=seconds)
        return test.visible or Case(test.name, case.arguments, case.expected, limits)

    def _with_short_limit(self, test: Test, case: TestCase) -> Case:
        full = self._with_full_limit(test, case)
        short = max(_FIRST_FLOOR, self._multiple * self._slowdown * case.seconds)
        return full._replace(limits=full.limits._replace(seconds=min(short, full.limits.seconds)))

    def _retry_timeout(self, tested: TestResult, result: Result) -> TestResult:
        """Runs a case that passed its short limit again, alone, under its full one."""
        test, tried = tested.test, result.case
        full = self._with_full_limit(test, tested.case)
        if tried.limits != full.limits and self._seconds_on_timeouts >= _MOST_SECONDS_ON_TIMEOUTS:
            return replace(tested, result=None)
        if test.is_timed and self._reference:  # The machine may be slower now than it was.
            now = self._outcome(self._reference, full).seconds
            if now > 1.25 * tested.case.seconds:
                full = self._with_full_limit(test, tested.case._replace(seconds=now))
        if tried.limits != full.limits:
            result = decide(self._run, full, self._outcome(self._run.solution, full))
        if result.verdict is Verdict.TLE:
            self._seconds_on_timeouts += full.limits.seconds
            self._multiple = _FIRST_MULTIPLE
        elif not self._seconds_on_timeouts:
            self._multiple = EFFICIENCY_MULTIPLE / 2
        return replace(tested, result=result)

    def _outcome(self, solution: Solution, case: Case) -> Outcome:
        (outcome,) = self._runner.outcomes([call_for(self._problem, solution, case)])
        return outcome


def _seconds(tested: TestResult) -> float:
    return tested.result.outcome.seconds if tested.result else 0.0
