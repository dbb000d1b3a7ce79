"""Measures an attempt, and the reference, on growing inputs."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from judge.diagnose.growth import FLOOR, Growth, fit
from judge.generating.draw import LARGEST, Scale
from judge.generating.space import InputSpace
from judge.grading.outcome import Outcome
from judge.grading.runner import Runner
from judge.grading.verdicts import Result, Run, Verdict, call_for, decide
from judge.kinds.registry import kind_of
from judge.languages.language import Mode, Solution
from judge.languages.replies import Returned
from judge.messages.base import Message
from judge.messages.diagnosing import Timing, TimingLines
from judge.problems.model import Case, Limits
from judge.problems.size import size_of

# All in seconds.
#: An attempt that takes this long has shown enough. One run is given twice as long.
_ENOUGH = 0.6
#: Runs shorter than this are repeated, and the fastest counts.
_WORTH_REPEATING = 0.15
#: Families are compared where the attempt takes about this long, and lines are timed there.
_TELLING = 0.03
_MOST_BISECTIONS = 8


class Point(NamedTuple):
    scale: int
    size: int
    attempt: Outcome
    reference: Outcome | None


class HotLine(NamedTuple):
    line: int
    hits: int
    share: float


@dataclass(frozen=True, kw_only=True)
class Profile:
    """How an attempt's time and memory grow on one family of inputs."""

    family: str
    points: list[Point]
    #: The size of the largest input that the constraints allow.
    largest: int
    growth: Growth | None
    reference_growth: Growth | None
    #: At the largest input: measured if the last point is that, and otherwise projected.
    seconds_at_largest: float | None
    is_measured: bool
    #: What ended the measuring, if the attempt failed in some way other than being slow.
    failure: Result | None
    hot_lines: list[HotLine]


def finished(outcome: Outcome | None) -> bool:
    return outcome is not None and isinstance(outcome.ending, Returned)


class Profiler:
    def __init__(
        self,
        space: InputSpace,
        attempt: Solution,
        reference: Solution | None,
        runner: Runner,
        limits: Limits,
        progress: Callable[[Message], None],
        seed: int = 0,
    ) -> None:
        self._seed = seed
        self._space = space
        self._attempt = attempt
        self._reference = reference
        self._runner = runner
        self._limits = limits._replace(seconds=min(limits.seconds, 2 * _ENOUGH))
        self._progress = progress
        self._inputs: dict[tuple[str, int], list[Any]] = {}

    def profile(self, family: str | None) -> Profile:
        family = family or self._slowest_family()
        largest = size_of(self._input(family, LARGEST.size))
        points = self._fill_gaps(family, self._climb(family, largest, _ENOUGH, self._reference))
        times = [(p.size, p.attempt.seconds) for p in points if finished(p.attempt)]
        theirs = [
            (p.size, p.reference.seconds) for p in points if p.reference and finished(p.reference)
        ]
        growth, is_measured = fit(times), bool(times) and times[-1][0] >= largest
        at_largest = times[-1][1] if is_measured else growth and growth.seconds_at(largest)
        failure = self._failure(family, points)
        hot_lines = [] if failure else self._hot_lines(family, points)
        return Profile(
            family=family,
            points=points,
            largest=largest,
            growth=growth,
            reference_growth=fit(theirs),
            seconds_at_largest=at_largest,
            is_measured=is_measured,
            failure=failure,
            hot_lines=hot_lines,
        )

    def _input(self, family: str, scale: int) -> list[Any]:
        if (family, scale) not in self._inputs:
            sample = self._space.generate(family, f"{self._seed}", Scale(scale, full=True))
            self._inputs[family, scale] = sample.arguments
        return self._inputs[family, scale]

    def _case(self, family: str, scale: int) -> Case:
        arguments = self._input(family, scale)
        return Case(f"n = {size_of(arguments):,}", arguments, None, self._limits)

    def _once(self, solution: Solution, case: Case) -> Outcome:
        (outcome,) = self._runner.outcomes([call_for(self._space.problem, solution, case)])
        return outcome

    def _fastest(self, solution: Solution, case: Case) -> Outcome:
        outcomes = [self._once(solution, case)]
        if finished(outcomes[0]) and FLOOR / 2 < outcomes[0].seconds < _WORTH_REPEATING:
            outcomes += [self._once(solution, case) for _ in range(2)]
        return min(outcomes, key=lambda outcome: outcome.seconds)

    def _point(self, family: str, scale: int, reference: Solution | None) -> Point:
        case = self._case(family, scale)
        self._progress(Timing(family, case.name))
        theirs = reference and self._fastest(reference, case)
        return Point(scale, size_of(case.arguments), self._fastest(self._attempt, case), theirs)

    def _climb(
        self, family: str, largest: float, enough: float, reference: Solution | None
    ) -> list[Point]:
        """Roughly doubles the size until the attempt is slow or the input can grow no more."""
        points: list[Point] = []
        scale, stalled = 2, 0
        while stalled < 4:
            size, last = size_of(self._input(family, scale)), points[-1].size if points else 0
            if size > largest * 0.7:
                scale, size = LARGEST.size, int(largest)
            stalled = stalled + 1 if size <= last and scale > 64 else 0
            if size > last or not points:
                points.append(self._point(family, scale, reference))
                if not finished(points[-1].attempt) or points[-1].attempt.seconds > enough:
                    break
            if scale == LARGEST.size:
                break
            scale *= 4 if scale > 1000 and points[-1].attempt.seconds < FLOOR / 2 else 2
        return points

    def _fill_gaps(self, family: str, points: list[Point]) -> list[Point]:
        """Adds sizes where a steep curve leaps from too fast to measure to too slow."""
        closed: set[int] = set()
        for _ in range(_MOST_BISECTIONS):
            if sum(finished(p.attempt) and p.attempt.seconds >= FLOOR for p in points) >= 4:
                break
            leaps = {
                index: high.attempt.seconds / max(low.attempt.seconds, FLOOR)
                for index, (low, high) in enumerate(pairwise(points), 1)
                if high.scale - low.scale > 1 and low.scale not in closed
            }
            index = max(leaps, key=leaps.__getitem__, default=0)
            if not index or leaps[index] < 2:
                break
            low, high = points[index - 1 : index + 1]
            scale = min((low.scale + high.scale) // 2, 3 * low.scale // 2 + 1)
            point = self._point(family, scale, self._reference)
            if low.size < point.size < high.size:
                points.insert(index, point)
            else:
                closed.add(low.scale)
        stops = (index for index, point in enumerate(points) if not finished(point.attempt))
        return points[: next(stops, len(points)) + 1]

    def _slowest_family(self) -> str:
        """Returns the family on which the attempt is slow soonest."""
        families = self._space.families
        if len(families) == 1:
            return families[0]
        scale = self._climb(families[0], float("inf"), _TELLING, None)[-1].scale
        seconds = {name: self._point(name, scale, None).attempt.seconds for name in families}
        slowest = max(families, key=seconds.__getitem__)
        return slowest if seconds[slowest] > 1.5 * seconds[families[0]] + FLOOR else families[0]

    def _failure(self, family: str, points: list[Point]) -> Result | None:
        last = points[-1]
        if finished(last.attempt):
            return None
        run = Run(self._space.problem, self._attempt, [])
        result = decide(run, self._case(family, last.scale), last.attempt)
        return None if result.verdict is Verdict.TLE else result

    def _hot_lines(self, family: str, points: list[Point]) -> list[HotLine]:
        source = self._attempt.language.with_line_timer(self._attempt.source)
        quick = [p for p in points if finished(p.attempt) and p.attempt.seconds < 2 * _TELLING]
        if source is None or kind_of(self._space.problem).mode is not Mode.CALL:
            return []
        if not quick or points[-1].attempt.seconds < FLOOR:
            return []
        self._progress(TimingLines())
        case = self._case(family, quick[-1].scale)
        case = case._replace(limits=case.limits._replace(seconds=10))
        ending = self._once(self._attempt._replace(source=source), case).ending
        rows = ending.value if isinstance(ending, Returned) else []
        total = sum(nanoseconds for _, _, nanoseconds in rows) or 1
        lines = [HotLine(line, hits, nanoseconds / total) for line, hits, nanoseconds in rows]
        lines.sort(key=lambda each: -each.share)
        return [each for each in lines[:4] if each.share >= 0.05]
