"""Times a solution, leaving out the effects of other programs and of warming up where it can."""

import sys
from typing import Any, NamedTuple

from judge.diagnose.growth import Timing
from judge.diagnose.quantities import Sizes
from judge.grading.outcome import Outcome
from judge.grading.runner import Runner
from judge.grading.verdicts import call_for
from judge.languages.language import Solution
from judge.languages.replies import Fault, FaultKind, Returned
from judge.problems.model import Case, Limits, Problem

#: Windows counts processor time in steps of this many seconds. The others count it exactly.
CPU_TICK = 1 / 64 if sys.platform == "win32" else 0.0
#: A solution that has a processor for less of its time than this is asleep, or waits for a helper.
_LEAST_BUSY_SHARE = 0.05
#: While other programs take their turns, a run gets up to this many times as long.
_MOST_STRETCH = 4


class Input(NamedTuple):
    #: The scale at which it was made.
    scale: int
    arguments: list[Any]
    sizes: Sizes


def finished(outcome: Outcome | None) -> bool:
    return outcome is not None and isinstance(outcome.ending, Returned)


def was_stopped(outcome: Outcome) -> bool:
    return isinstance(outcome.ending, Fault) and outcome.ending.kind is FaultKind.TIME


def own_time(outcome: Outcome, tick: float) -> tuple[float, float]:
    """Returns the seconds that a run would take on an idle machine, and their error.

    Where the processor's clock is coarse, the wall clock is better unless it shows a wait.
    """
    if outcome.cpu_seconds is None or (tick and outcome.seconds <= outcome.cpu_seconds + tick):
        return outcome.seconds, 0.0
    return outcome.cpu_seconds + tick / 2, tick


class Stopwatch:
    def __init__(
        self, problem: Problem, solution: Solution, runner: Runner, limits: Limits
    ) -> None:
        self.solution = solution
        self._problem = problem
        self._runner = runner
        self._limits = limits
        #: The runs so far, by their input's scale.
        self.runs: dict[int, list[Outcome]] = {}

    @property
    def spent(self) -> float:
        share = self._own_share(0.2)
        return sum(
            self._corrected(each).seconds if finished(each) else share * each.seconds
            for runs in self.runs.values()
            for each in runs
        )

    def run(self, given: Input, seconds: float) -> None:
        seconds /= max(self._own_share(0.2), 1 / _MOST_STRETCH)
        case = Case("", given.arguments, None, self._limits._replace(seconds=seconds))
        call = call_for(self._problem, self.solution, case)
        (outcome,) = self._runner.outcomes([call._replace(is_short_try=True, is_steady=True)])
        self.runs.setdefault(given.scale, []).append(outcome)

    def best(self, scale: int) -> Outcome:
        """Returns the fastest run that finished, or else the last, with its time corrected."""
        done = [self._corrected(each) for each in self.runs[scale] if finished(each)]
        return min(done, key=lambda each: each.seconds) if done else self.runs[scale][-1]

    def timing(self, scale: int, size: int) -> Timing:
        best = self.best(scale)
        if not finished(best):
            return self.stopped(size, best.seconds)
        is_coarse = any(own_time(each, CPU_TICK)[1] for each in self.runs[scale])
        is_coarse &= best.seconds > CPU_TICK / 2 and not self._waits
        return Timing(size, best.seconds, self.solution.language.warm_up + CPU_TICK * is_coarse)

    def stopped(self, size: int, seconds: float) -> Timing:
        """Returns what is known of a run that the wall clock stopped after that long."""
        return Timing(size, seconds * self._own_share(0.01), is_stopped=True)

    def _own_share(self, least_seconds: float) -> float:
        """Returns the share of the wall clock that is the solution's, once a run took that long."""
        longest = self._longest()
        if not longest or longest.seconds < least_seconds:
            return 1
        return min(1, self._corrected(longest).seconds / longest.seconds)

    def _longest(self) -> Outcome | None:
        done = (each for runs in self.runs.values() for each in runs if finished(each))
        return max(done, key=lambda each: each.seconds, default=None)

    @property
    def _waits(self) -> bool:
        """Whether the solution mostly sleeps or waits, which processor time does not show."""
        longest = self._longest()
        if not longest or longest.seconds < 0.02:
            return False
        return (longest.cpu_seconds or 0) < _LEAST_BUSY_SHARE * longest.seconds

    def _corrected(self, outcome: Outcome) -> Outcome:
        return outcome if self._waits else outcome._replace(seconds=own_time(outcome, CPU_TICK)[0])
