"""One solution, put through a problem's tests, and then told why it failed."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from judge.diagnose.duel import Duel, Round
from judge.diagnose.profile import Profile, Profiler
from judge.diagnose.shrink import shrink
from judge.generating.size import cells
from judge.generating.space import InputSpace, Sample
from judge.grading.runner import Runner
from judge.grading.targets import Subject
from judge.grading.verdicts import Result, Verdict
from judge.practice.cache import cached_tests
from judge.practice.marking import Mark, Marker
from judge.practice.suite import (
    Test,
    build_hidden_tests,
    sample_of,
    visible_tests,
    why_nothing_is_hidden,
)

#: A timeout on a list of no more cells than this is a loop that never ends, not a slow method.
_TINY_CELLS = 30


class Diagnosis(NamedTuple):
    """The smallest input that shows a wrong answer or a crash, and the growth behind a timeout."""

    counterexample: Result | None = None
    timeout: Result | None = None
    profile: Profile | None = None


class Submission:
    def __init__(
        self, subject: Subject, root: Path, runner: Runner, progress: Callable[[str], None]
    ) -> None:
        _, self._problem, self._attempt, self._reference = subject
        self._root = root
        self._runner = runner
        self._progress = progress
        self.why_nothing_is_hidden = why_nothing_is_hidden(self._problem, self._reference)
        self.tests = visible_tests(self._problem) + self._hidden_tests()
        if not self.tests:
            raise self._problem.no_cases_error()

    @cached_property
    def _space(self) -> InputSpace:
        return InputSpace(self._problem)

    def _hidden_tests(self) -> list[Test]:
        if self.why_nothing_is_hidden or not self._reference:
            return []
        build = partial(
            build_hidden_tests, self._space, self._reference, self._runner, self._progress
        )
        tests = cached_tests(self._root, self._space, self._reference, build)
        if not tests:
            self.why_nothing_is_hidden = "its reference is too slow to answer them"
        return tests

    def marks(self) -> Iterator[Mark]:
        return Marker(self._problem, self._attempt, self._reference, self._runner).marks(self.tests)

    def diagnose(self, marks: list[Mark]) -> Diagnosis:
        failures = [(mark, mark.result) for mark in marks if mark.result and not mark.passed]
        failures.sort(key=lambda pair: cells(pair[0].question.arguments))
        for mark, result in failures:
            if result.verdict is not Verdict.TLE:
                return Diagnosis(self._shrunk(mark, result))
        if not failures:
            return Diagnosis()
        mark, result = failures[0]
        has_lists = any(isinstance(each, list | str) for each in mark.question.arguments)
        is_stuck = has_lists and cells(mark.question.arguments) <= _TINY_CELLS
        if is_stuck or not mark.test.hidden:
            return Diagnosis(result)
        profiler = Profiler(
            self._space,
            self._attempt,
            self._reference,
            self._runner,
            self._problem.limits,
            self._progress,
        )
        return Diagnosis(None, result, profiler.profile(mark.test.hidden.family))

    def _shrunk(self, mark: Mark, result: Result) -> Result:
        if self.why_nothing_is_hidden or not self._reference:
            return result
        sample = Sample(mark.question.arguments)
        if mark.test.hidden and self._space.is_custom:  # Made again, to record what it drew.
            sample = sample_of(self._space, mark.test.hidden, mark.question.seed)
        if self._space.breach(sample.arguments):
            return result
        duel = Duel(
            self._problem, self._attempt, self._reference, self._runner, self._problem.limits
        )
        return shrink(duel, self._space, Round(sample, result, True), 0, self._progress) or result
