"""Looks for an input on which an attempt and a trusted solution disagree."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice
from typing import NamedTuple

from judge.diagnose.duel import Duel, Round
from judge.diagnose.schedule import Schedule
from judge.diagnose.shrink import shrink
from judge.generating.size import cells, size_of
from judge.generating.space import InputSpace, Sample
from judge.grading.verdicts import Result, Run, Verdict, grade

#: No sound solution takes this many seconds on this few cells. If one does, it gets a full trial.
_QUICK_SECONDS, _TINY_CELLS = 0.5, 200
#: Failures of the trusted side that guessed constraints excuse, while it has answered nothing.
_MOST_UNANSWERED = 100


class Budget(NamedTuple):
    seconds: float | None
    tries: int | None


class Findings:
    def __init__(self) -> None:
        #: The size of each input that was judged.
        self.sizes: list[int] = []
        #: Inputs left out because the trusted side was too slow, or failed on a guessed input.
        self.too_slow = 0
        self.unanswered = 0
        self.is_exhausted = False
        self.counterexample: Result | None = None
        #: How the trusted side failed, if that ended the search.
        self.trusted_failure: Result | None = None


class Stress:
    def __init__(self, duel: Duel, space: InputSpace, progress: Callable[[str], None]) -> None:
        self._duel = duel
        self._space = space
        self._progress = progress
        self._findings = Findings()
        self._tiny_seconds = _QUICK_SECONDS

    def search(self, seed: int, budget: Budget) -> Findings:
        findings = self._findings
        findings.trusted_failure = self._failed_example()
        schedule = Schedule(self._space, seed, budget.tries)
        deadline = time.monotonic() + (budget.seconds or float("inf"))
        samples = iter(schedule)

        def remaining() -> Iterator[tuple[Sample, float]]:
            for sample in islice(samples, budget.tries and budget.tries - len(findings.sizes)):
                is_tiny = cells(sample.arguments) <= _TINY_CELLS and sample.scale.size < 20
                yield sample, self._tiny_seconds if is_tiny else self._duel.limits.seconds

        while not (findings.counterexample or findings.trusted_failure):
            stopped_at = self._until_trouble(remaining(), deadline)
            if stopped_at is None:
                break
            if stopped_at.is_answered:
                self._follow_up(stopped_at, seed)
            else:
                self._excuse(stopped_at, schedule)
            if findings.sizes and time.monotonic() > deadline:
                break
        findings.is_exhausted = schedule.is_exhausted
        return findings

    def _failed_example(self) -> Result | None:
        """A solution that gets a case of the problem wrong is no judge of others."""
        duel = self._duel
        cases = [
            case._replace(limits=duel.trusted_limits)
            for case in duel.problem.cases
            if not case.forced and cells(case.arguments) <= _TINY_CELLS
        ]
        for result in grade([Run(duel.problem, duel.trusted, cases)], duel.runner):
            if result.verdict is not Verdict.AC:
                return None if result.verdict is Verdict.TLE else result
        return None

    def _until_trouble(
        self, samples: Iterator[tuple[Sample, float]], deadline: float
    ) -> Round | None:
        sizes = self._findings.sizes
        with closing(self._duel.rounds(samples)) as rounds:
            for played in rounds:
                if not played.is_answered:
                    return played
                sizes.append(size_of(played.sample.arguments))
                if played.is_failure:
                    return played
                if time.monotonic() > deadline:
                    break
                self._progress(f"tried {len(sizes):,} inputs")
        return None

    def _follow_up(self, failed: Round, seed: int) -> None:
        self._findings.counterexample = shrink(
            self._duel, self._space, failed, seed, self._progress
        )
        self._tiny_seconds = self._duel.limits.seconds

    def _excuse(self, played: Round, schedule: Schedule) -> None:
        findings = self._findings
        if played.result.verdict in (Verdict.TLE, Verdict.MLE):
            findings.too_slow += 1
            schedule.stay_below(played.sample)
            is_excused = bool(findings.sizes) or findings.too_slow < 3
        else:
            findings.unanswered += 1
            is_loose = bool(self._space.guessed or self._space.problem.not_understood)
            is_excused = is_loose and played.result.verdict is Verdict.RE
            is_excused &= findings.unanswered < _MOST_UNANSWERED + 20 * len(findings.sizes)
        if not is_excused:
            findings.trusted_failure = played.result
