"""Puts an attempt through tests, each under the time limit that applies to it."""

import math
from collections.abc import Generator
from dataclasses import dataclass

from judge.grading.runner import Runner
from judge.grading.scheduler import Patience, Scheduler, Task
from judge.grading.verdicts import Result, Run, call_for
from judge.languages.language import Solution
from judge.practice.history import TestRecord
from judge.practice.pace import paced
from judge.practice.tests import Test, TestCase
from judge.practice.tight_limit import held_to, is_over
from judge.practice.time_limits import efficiency_limit, expected_slowdown, tight_seconds
from judge.problems.model import Case, Group, Problem

#: Once timeouts have taken this many seconds, slow cases get no second, full run.
_SECONDS_FOR_TIMEOUTS = 1.0
#: A case that should take longer than this gains little from a batch.
_MOST_BATCHED_SECONDS = 0.03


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


class Tester:
    def __init__(
        self,
        problem: Problem,
        attempt: Solution,
        reference: Solution | None,
        runner: Runner,
        runs_all: bool = False,
        has_site_limit: bool = False,
    ) -> None:
        self.run, self.runner = Run(problem, attempt, []), runner
        self.slowdown = expected_slowdown(attempt, reference)
        self.patience = Patience(math.inf if runs_all else _SECONDS_FOR_TIMEOUTS)
        self._reference = reference
        #: The limit of a hidden test that is not timed against the reference.
        self._hidden_seconds = problem.limits.seconds
        if has_site_limit:
            self._hidden_seconds = paced(problem.limits.seconds)

    def results(self, tests: list[Test]) -> Generator[TestResult, None, None]:
        """Yields the tests' results in order, each as soon as it is known."""
        tasks = (_TestTask(self, test, case) for test in tests for case in test.cases)
        so_far: list[TestResult] = []
        for task, result in Scheduler(tasks, self.runner).results():
            assert isinstance(task, _TestTask)
            so_far.append(tested := TestResult(task.test, task.test_case, result))
            if not tested.passed or task.test_case is task.test.cases[-1]:
                yield max(so_far, key=_seconds) if tested.passed else tested
                so_far = []

    def with_limits(self, test: Test, case: TestCase) -> Case:
        """Returns a test's case as it is run. A tight limit is applied afterwards."""
        problem = self.run.problem
        limits = problem.limits._replace(seconds=self._hidden_seconds)
        if test.is_timed:
            here = problem._replace(limits=limits)
            limits = limits._replace(seconds=efficiency_limit(here, self.slowdown * case.seconds))
        is_exact = bool(test.hidden and test.hidden.is_exact)
        hidden = Case(test.name, case.arguments, case.expected, limits, is_exact=is_exact)
        return test.visible or hidden

    def with_fresh_limits(self, test: Test, case: TestCase) -> Case:
        """Returns the case with the reference timed again, since the machine may be slower now."""
        full = self.with_limits(test, case)
        if test.is_timed and self._reference:
            (now,) = self.runner.outcomes([call_for(self.run.problem, self._reference, full)])
            if now.seconds > 1.25 * case.seconds:
                return self.with_limits(test, case._replace(seconds=now.seconds))
        return full


class _TestTask(Task):
    test: Test

    def __init__(self, tester: Tester, test: Test, case: TestCase) -> None:
        super().__init__(tester.run, tester.with_limits(test, case), tester.patience)
        self._tester, self.test, self.test_case = tester, test, case
        self.expected_seconds = tester.slowdown * case.seconds
        self.may_batch = not test.is_timed and self.expected_seconds <= _MOST_BATCHED_SECONDS
        is_efficiency = test.group is Group.EFFICIENCY
        self._tight_seconds = (is_efficiency and tight_seconds(*tester.run[:2])) or 0

    def case_for_full_run(self) -> Case:
        return self._tester.with_fresh_limits(self.test, self.test_case)

    def needs_timing_again(self, result: Result) -> bool:
        return bool(self._tight_seconds) and is_over(self._tight_seconds, result)

    def timed_again(self, result: Result) -> Result:
        return held_to(self._tight_seconds, result, self._tester.runner)


def _seconds(tested: TestResult) -> float:
    return tested.result.outcome.seconds if tested.result else 0.0
