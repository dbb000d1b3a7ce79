"""Judges a submission's tests, without waiting out every timeout, and scores them."""

import math
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

from judge.grading.outcome import Outcome
from judge.grading.runner import Runner
from judge.grading.verdicts import Result, Run, Verdict, call_for, decide
from judge.languages.language import Solution
from judge.practice.suite import Question, Test
from judge.problems.model import Case, Hidden, Problem

#: Sound solutions in one language differ by up to ten times. Twice that leaves a margin.
EFFICIENCY_MULTIPLE, EFFICIENCY_FLOOR = 20, 1.0
#: Every case first gets this multiple of the reference's time, or this many seconds.
_FIRST_MULTIPLE, _FIRST_FLOOR = 4, 0.3
#: Once timeouts have taken this many seconds, slow cases get no second, full run.
_PATIENCE = 10.0


class Mark(NamedTuple):
    test: Test
    #: Of the failed question, or else of the slowest. None if the test was not judged to the end.
    result: Result | None
    question: Question

    @property
    def passed(self) -> bool:
        return self.result is not None and self.result.verdict is Verdict.AC


class Score(NamedTuple):
    accuracy: float
    efficiency: float
    total: float


def score_of(problem: Problem, marks: list[Mark]) -> Score:
    """Rounded down, so that nothing short of every test makes 100."""
    timed, untimed = ([m for m in marks if m.test.is_timed == flag] for flag in (True, False))
    points = (problem.hidden or Hidden([])).efficiency_points if untimed else 100
    points = points if timed else 0
    accuracy, efficiency = (
        10 * share * sum(mark.passed for mark in group) // max(len(group), 1)
        for share, group in ((100 - points, untimed), (points, timed))
    )
    return Score(accuracy / 10, efficiency / 10, (accuracy + efficiency) / 10)


def expected_slowdown(attempt: Solution, reference: Solution | None) -> float:
    """How the reference's time is scaled to the attempt's language.

    It is cut to no less than a quarter: a Python reference may spend its time inside sort(), where
    it is not much slower than C++.
    """
    return max(0.25, attempt.language.slowness / reference.language.slowness) if reference else 1


def efficiency_limit(problem: Problem, reference_seconds: float) -> float:
    """No more than the problem's limit, unless the reference itself needs a fifth of that."""
    limit = max(EFFICIENCY_FLOOR, EFFICIENCY_MULTIPLE * reference_seconds)
    return math.ceil(10 * min(limit, max(problem.limits.seconds, 5 * reference_seconds))) / 10


class Marker:
    def __init__(
        self, problem: Problem, attempt: Solution, reference: Solution | None, runner: Runner
    ) -> None:
        self._problem = problem
        self._run = Run(problem, attempt, [])
        self._reference = reference
        self._runner = runner
        self._slowdown = expected_slowdown(attempt, reference)
        self._lost = 0.0
        #: Raised when a slow case turns out to pass, so that its like are not all run twice.
        self._multiple: float = _FIRST_MULTIPLE

    def marks(self, tests: list[Test]) -> Iterator[Mark]:
        """In order, each as soon as it is known."""
        queue = deque((test, question) for test in tests for question in test.questions)
        passes: list[Mark] = []
        while queue:
            for mark in self._until_failure(queue):
                passes.append(mark)
                while not mark.passed and queue and queue[0][0] is mark.test:
                    queue.popleft()
                if not queue or queue[0][0] is not mark.test:
                    yield max(passes, key=_seconds) if mark.passed else mark
                    passes = []

    def _until_failure(self, queue: deque[tuple[Test, Question]]) -> Iterator[Mark]:
        """Takes questions off the queue. What is running when one fails is cancelled."""
        cases = [self._first_try(*item) for item in queue]
        calls = (call_for(self._problem, self._run.solution, case) for case in cases)
        with closing(self._runner.outcomes(calls)) as outcomes:
            for case, outcome in zip(cases, outcomes, strict=True):
                test, question = queue.popleft()
                mark = Mark(test, decide(self._run, case, outcome), question)
                if not mark.passed:
                    break
                yield mark
            else:
                return
        assert mark.result
        yield self._second_look(mark, case) if mark.result.verdict is Verdict.TLE else mark

    def _case(self, test: Test, question: Question) -> Case:
        limits = self._problem.limits
        if test.is_timed:
            limits = limits._replace(
                seconds=efficiency_limit(self._problem, self._slowdown * question.seconds)
            )
        return test.visible or Case(test.name, question.arguments, question.expected, limits)

    def _first_try(self, test: Test, question: Question) -> Case:
        case = self._case(test, question)
        short = max(_FIRST_FLOOR, self._multiple * self._slowdown * question.seconds)
        if short >= case.limits.seconds:
            return case
        return case._replace(limits=case.limits._replace(seconds=short))

    def _second_look(self, mark: Mark, tried: Case) -> Mark:
        test, result, question = mark
        case = self._case(test, question)
        if tried.limits != case.limits and self._lost >= _PATIENCE:
            return mark._replace(result=None)
        if test.is_timed and self._reference:  # The machine may be slower now than it was.
            now = self._outcome(self._reference, case).seconds
            if now > 1.25 * question.seconds:
                case = self._case(test, question._replace(seconds=now))
        if tried.limits != case.limits:
            result = decide(self._run, case, self._outcome(self._run.solution, case))
        assert result
        if result.verdict is Verdict.TLE:
            self._lost += case.limits.seconds
            self._multiple = _FIRST_MULTIPLE
        elif not self._lost:
            self._multiple = EFFICIENCY_MULTIPLE / 2
        return mark._replace(result=result)

    def _outcome(self, solution: Solution, case: Case) -> Outcome:
        (outcome,) = self._runner.outcomes([call_for(self._problem, solution, case)])
        return outcome


def _seconds(mark: Mark) -> float:
    return mark.result.outcome.seconds if mark.result else 0.0
