"""Measures an attempt, and the reference, on inputs that grow toward a large test."""

import math
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from typing import NamedTuple

from judge.diagnose.growth import Growth, Timing, fit, measurable
from judge.diagnose.hot_lines import HotLine, hot_lines
from judge.diagnose.ladder import Ladder
from judge.diagnose.projection import Basis, Curve, Estimate, no_less_than
from judge.diagnose.quantities import Companion, Quantity, allowed_sizes, companions_of, sizes_of
from judge.diagnose.stopwatch import Input, Stopwatch, finished, was_stopped
from judge.generating.draw import LARGEST, Scale
from judge.generating.space import InputSpace
from judge.grading.outcome import Outcome
from judge.grading.runner import Runner
from judge.grading.verdicts import Result, Run, Verdict, call_for, decide
from judge.languages.language import Call, Solution
from judge.messages import diagnosing as say
from judge.messages.base import Message
from judge.problems.model import Case, HiddenTest
from judge.problems.size import cells

# All in seconds.
#: Lines are sampled for a few times as long as the reference needs, and within these bounds.
_LEAST_SAMPLING, _MOST_SAMPLING = 0.4, 2.0
#: A run that is quicker than this has no hot lines.
_WORTH_SAMPLING = 0.05
#: The reference gets no more runs once it has taken this long.
_REFERENCE_BUDGET = 0.6
#: Making a larger input only to time the reference would take longer than it is worth.
_MOST_CELLS_FOR_THE_REFERENCE = 150_000


class TimedTest(NamedTuple):
    """A large input, under the limit that applies to it, and how the attempt fared on it."""

    hidden: HiddenTest
    seed: str
    case: Case
    #: It may have been stopped short of the limit.
    outcome: Outcome
    reference_seconds: float = 0.0

    @property
    def has_timed_out(self) -> bool:
        return was_stopped(self.outcome) and not self.outcome.was_short_try


class Point(NamedTuple):
    size: int
    attempt: Outcome | None
    reference: Outcome | None


@dataclass(frozen=True, kw_only=True)
class Profile:
    """How an attempt's time and memory grow on one family of inputs."""

    test: TimedTest
    n: Quantity
    companions: list[Companion]
    points: list[Point]
    growth: Growth
    reference_growth: Growth | None
    #: None if the attempt crashed on the test.
    at_test: Estimate | None
    #: The greatest n that the constraints allow, and the time there if it can be told.
    largest: int
    at_largest: Estimate | None
    #: What ended the measuring, if the attempt failed in some way other than being slow.
    failure: Result | None
    hot_lines: list[HotLine]

    @property
    def family(self) -> str:
        return self.test.hidden.family

    @property
    def limit(self) -> float:
        return self.test.case.limits.seconds


class Profiler:
    def __init__(
        self,
        space: InputSpace,
        attempt: Solution,
        reference: Solution | None,
        runner: Runner,
        progress: Callable[[Message], None],
        test: TimedTest,
    ) -> None:
        self._space = space
        self._attempt = attempt
        self._reference = reference
        self._runner = runner
        self._progress = progress
        self._test = test
        sizes = sizes_of(space.problem, test.case.arguments)
        self._goal = Input(test.hidden.size or LARGEST.size, test.case.arguments, sizes)
        self._watch = self._stopwatch(attempt)
        self._ladder = Ladder(self._watch, self._input, sizes, self._announce)

    def profile(self) -> Profile:
        test, ladder = self._test, self._ladder
        outlasted = test.outcome.seconds if was_stopped(test.outcome) else None
        sampled = self._sampled_call()
        with self._runner.meanwhile(sampled) if sampled else nullcontext() as await_samples:
            ladder.climb()
            ladder.settle(outlasted)
            curve = self._curve(ladder.growth(outlasted))
            theirs, their_growth = self._time_the_reference(curve.n)
            lines = hot_lines(await_samples()) if await_samples else []
        at_test = self._at_test(curve)
        largest, at_largest = self._at_largest(curve, at_test)
        failure = self._failure(curve.n)
        return Profile(
            test=test,
            n=curve.n,
            companions=curve.companions,
            points=self._points(curve.n, theirs),
            growth=curve.growth,
            reference_growth=their_growth,
            at_test=at_test,
            largest=largest,
            at_largest=at_largest,
            failure=failure,
            hot_lines=lines,
        )

    def _stopwatch(self, solution: Solution) -> Stopwatch:
        return Stopwatch(self._space.problem, solution, self._runner, self._test.case.limits)

    def _announce(self, size: int) -> None:
        self._progress(say.Timing(self._test.hidden.family, f"n = {size:,}"))

    def _input(self, scale: int) -> Input:
        hidden, seed = self._test.hidden, self._test.seed
        arguments = self._space.generate(hidden.family, seed, Scale(scale, full=True)).arguments
        return Input(scale, arguments, sizes_of(self._space.problem, arguments))

    def _curve(self, growth: Growth) -> Curve:
        n, inputs = self._ladder.n, self._ladder.inputs
        done = [each.sizes for each in inputs if finished(self._watch.best(each.scale))]
        top = done[-4:] if len(done) > 1 else [inputs[0].sizes, self._goal.sizes]
        return Curve(n, companions_of(n, top), self._ladder.timings(n), growth, top[-1])

    def _time_the_reference(self, n: Quantity) -> tuple[dict[int, Outcome], Growth | None]:
        """Times it on the attempt's inputs, and on to the test. Returns its runs by size."""
        if not self._reference:
            return {}, None
        watch, inputs = self._stopwatch(self._reference), self._ladder.inputs
        is_cheap = self._reference.language.warm_up < 0.001
        inputs = inputs if is_cheap else [inputs[0], *inputs[1:][-2:]]
        known: dict[int, Input] = {}

        def time(given: Input, runs: int) -> None:
            for _ in range(runs):
                if watch.spent < _REFERENCE_BUDGET:
                    self._announce(given.sizes[n])
                    watch.run(given, 2 * _REFERENCE_BUDGET)
                    known[given.sizes[n]] = given

        def timings() -> list[Timing]:
            ended = {size: watch.best(each.scale) for size, each in known.items()}
            sound = [size for size in known if finished(ended[size]) or was_stopped(ended[size])]
            return [watch.timing(known[size].scale, size) for size in sound]

        runs, top = 2 if is_cheap else 1, inputs[-1]
        for given in inputs:
            time(given, runs)
        room = self._goal.sizes[n] / max(top.sizes[n], 1)
        if room > 1.5 and self._goal.scale > top.scale and not fit(timings()).rate:
            if self._test.reference_seconds < _REFERENCE_BUDGET:
                time(self._goal, runs)
            least = max(3, cells(self._goal.arguments) / _MOST_CELLS_FOR_THE_REFERENCE)
            for share in (least, 3 * least):
                if room > 1.5 * share and measurable(timings()) and not fit(timings()).rate:
                    time(self._input(math.ceil(top.scale * room / share)), runs)
        return {size: watch.best(each.scale) for size, each in known.items()}, fit(timings())

    def _points(self, n: Quantity, theirs: dict[int, Outcome]) -> list[Point]:
        ours = {each.sizes[n]: self._watch.best(each.scale) for each in self._ladder.inputs}
        if self._goal.sizes[n] > max(ours):  # Its wall-clock time would not fit among the others.
            ours[self._goal.sizes[n]] = self._test.outcome
        return [Point(size, ours.get(size), theirs.get(size)) for size in sorted({*ours, *theirs})]

    def _at_test(self, curve: Curve) -> Estimate | None:
        outcome, size = self._test.outcome, self._goal.sizes[curve.n]
        if was_stopped(outcome):
            waited = self._test.case.limits.seconds if self._test.has_timed_out else outcome.seconds
            return no_less_than(curve.estimate(self._goal.sizes), size, waited)
        return Estimate(size, outcome.seconds, Basis.MEASURED) if finished(outcome) else None

    def _at_largest(self, curve: Curve, at_test: Estimate | None) -> tuple[int, Estimate | None]:
        sizes = self._goal.sizes
        allowed = sizes | allowed_sizes(sizes, self._space.bounds)
        if self._space.guessed or allowed[curve.n] < 1.2 * sizes[curve.n]:
            return sizes[curve.n], at_test
        estimate = curve.estimate(allowed)
        if at_test and (not estimate or estimate.seconds < at_test.seconds):
            estimate = Estimate(allowed[curve.n], at_test.seconds, Basis.AT_LEAST)
        return allowed[curve.n], estimate

    def _failure(self, n: Quantity) -> Result | None:
        last, case = self._ladder.inputs[-1], self._test.case
        run = Run(self._space.problem, self._attempt, [])
        for given, outcome in (
            (last, self._watch.best(last.scale)),
            (self._goal, self._test.outcome),
        ):
            named = Case(f"n = {given.sizes[n]:,}", given.arguments, None, case.limits)
            if not finished(outcome):
                result = decide(run, named, outcome)
                if result.verdict is not Verdict.TLE:
                    return result
        return None

    def _sampled_call(self) -> Call | None:
        """Returns the call that would find the hot lines, if there can be any."""
        test = self._test
        is_slow = finished(test.outcome) and test.outcome.seconds > _WORTH_SAMPLING
        if not (self._attempt.language.can_sample and (is_slow or was_stopped(test.outcome))):
            return None
        seconds = min(max(4 * test.reference_seconds, _LEAST_SAMPLING), _MOST_SAMPLING)
        limits = test.case.limits._replace(seconds=2 * _MOST_SAMPLING if is_slow else seconds)
        call = call_for(self._space.problem, self._attempt, test.case._replace(limits=limits))
        return call._replace(is_short_try=True, is_sampled=True)
