"""Gives an attempt and a trusted solution the same inputs, and compares their answers."""

import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from itertools import islice, takewhile
from typing import Any, NamedTuple

from judge.generating.space import Sample
from judge.grading.batches import SURVEY_LIMIT, batched_outcomes
from judge.grading.outcome import Outcome
from judge.grading.runner import Runner
from judge.grading.short_tries import as_short_try, short_try_seconds
from judge.grading.trusted import trusted_call_for, trusted_result
from judge.grading.verdicts import Result, Run, call_for, decide
from judge.kinds.registry import kind_of
from judge.languages.language import Call, Mode, Solution
from judge.languages.replies import Fault, Returned
from judge.problems.model import Case, Limits, Problem
from judge.problems.size import cells

_FIRST_BATCH, _LARGEST_BATCH, _MOST_BATCHED_CELLS = 16, 256, 3000
#: Batches grow only until one takes this long, since a search can stop only between them.
_BATCH_SECONDS = 0.6
#: After this many seconds, what shared processes have not answered is left out.
_SHARED_SECONDS = 0.6


class Trial(NamedTuple):
    """One input, and how it went."""

    sample: Sample
    #: The attempt's result; or if the trusted side gave no answer, its result instead.
    result: Result
    is_answered: bool

    @property
    def is_failure(self) -> bool:
        return self.is_answered and not self.result.passed

    @property
    def failure_kind(self) -> tuple[object, ...]:
        """Identifies the kind of failure, so that an IndexError differs from a KeyError."""
        ending = self.result.outcome.ending
        return (self.result.verdict, *(ending[:2] if isinstance(ending, Fault) else ()))


class CrossCheck:
    #: Whether there is no trusted solution but the attempt itself.
    is_alone = False
    #: Few, since what is generated past the first failure is wasted.
    lookahead = 4
    #: As for a case.
    is_exact = False

    def __init__(
        self, problem: Problem, attempt: Solution, trusted: Solution, runner: Runner, limits: Limits
    ) -> None:
        self.problem = problem
        self.attempt = attempt
        self.trusted = trusted
        self.runner = runner
        #: The attempt's. The trusted side is never held to tighter ones than the problem's.
        self.limits = limits
        self.trusted_limits = Limits(*map(max, limits, problem.limits))

    def trials(self, samples: Iterable[tuple[Sample, float]]) -> Generator[Trial, None, None]:
        """Yields a trial for each sample, which comes with the attempt's time limit for it."""
        gains = any(
            side.gains_from_a_batch(_LARGEST_BATCH) for side in (self.attempt, self.trusted)
        )
        if gains and kind_of(self.problem).mode is Mode.CALL:
            return self._screened(iter(samples))
        return self.one_by_one(samples)

    def _screened(self, samples: Iterator[tuple[Sample, float]]) -> Generator[Trial, None, None]:
        """Tries small inputs in one process, and any that do not pass there in a fresh one."""
        size = _FIRST_BATCH
        while chunk := list(_up_to_a_large_one(islice(samples, size))):
            began = time.monotonic()
            passes = self._passes(chunk)
            growth = min(4, _BATCH_SECONDS / max(time.monotonic() - began, 0.01))
            not_passed = (item for index, item in enumerate(chunk) if index not in passes)
            with closing(self.one_by_one(not_passed)) as rest:
                for index in range(len(chunk)):
                    yield passes.get(index) or next(rest)
            size = min(max(round(growth * size), _FIRST_BATCH), _LARGEST_BATCH)

    def _passes(self, samples: list[tuple[Sample, float]]) -> dict[int, Trial]:
        """Returns, by index, the small inputs on which the two sides agree."""
        cases = {
            index: self._case(sample.arguments, seconds)
            for index, (sample, seconds) in enumerate(samples)
            if cells(sample.arguments) <= _MOST_BATCHED_CELLS
        }
        theirs, ours = (self._answers(side, cases) for side in (self.trusted, self.attempt))
        trials = self._compared([sample for sample, _ in samples], cases, theirs, ours)
        return {index: trial for index, trial in trials.items() if trial.result.passed}

    def shared_trials(self, samples: list[Sample]) -> dict[int, Trial]:
        """Returns, by index, how small inputs went in shared processes.

        A failure there is no verdict, and a crash comes with no details.
        """
        cases = {at: self._case(each.arguments, SURVEY_LIMIT) for at, each in enumerate(samples)}
        ours = self._surveyed(self.attempt, cases)
        reached = {at: cases[at] for at in sorted(ours)}
        can_share = self.trusted.keeps_calls_apart
        theirs = (self._surveyed if can_share else self._answers)(self.trusted, reached)
        return self._compared(samples, cases, theirs, ours)

    def _compared(
        self,
        samples: list[Sample],
        cases: dict[int, Case],
        theirs: dict[int, Outcome],
        ours: dict[int, Outcome],
    ) -> dict[int, Trial]:
        """Returns a trial for each input that the trusted side answered and the attempt ran."""
        trials = {}
        for index in theirs.keys() & ours.keys():
            answer = trusted_result(self.problem, self.trusted, cases[index], theirs[index])
            if answer.passed:
                result = decide(Run(self.problem, self.attempt, []), answer.case, ours[index])
                trials[index] = Trial(samples[index], result, is_answered=True)
        return trials

    def _surveyed(self, solution: Solution, cases: dict[int, Case]) -> dict[int, Outcome]:
        indexes = list(cases)
        calls = [call_for(self.problem, solution, case) for case in cases.values()]
        found = batched_outcomes(calls, self.runner, time.monotonic() + _SHARED_SECONDS)
        return {indexes[at]: each for at, each in found.items()}

    def _answers(self, solution: Solution, cases: dict[int, Case]) -> dict[int, Outcome]:
        indexes = list(cases)
        calls = [call_for(self.problem, solution, case) for case in cases.values()]
        if solution.gains_from_a_batch(len(calls)):
            return {indexes[at]: each for at, each in batched_outcomes(calls, self.runner).items()}
        tries = (as_short_try(call, short_try_seconds(self.limits.seconds)) for call in calls)
        with closing(self.runner.outcomes(tries)) as outcomes:
            answered = takewhile(lambda outcome: isinstance(outcome.ending, Returned), outcomes)
            return dict(zip(indexes, answered, strict=False))

    def one_by_one(self, samples: Iterable[tuple[Sample, float]]) -> Generator[Trial, None, None]:
        waiting: deque[tuple[Sample, Case]] = deque()

        def calls() -> Iterator[Call]:
            for sample, seconds in samples:
                case = self._case(sample.arguments, seconds)
                waiting.append((sample, case))
                asked = case._replace(limits=self.trusted_limits)
                yield trusted_call_for(self.problem, self.trusted, asked)
                yield call_for(self.problem, self.attempt, case)

        with closing(self.runner.outcomes(calls(), self.lookahead)) as outcomes:
            for outcome in outcomes:
                sample, case = waiting.popleft()
                asked = case._replace(limits=self.trusted_limits)
                answer = trusted_result(self.problem, self.trusted, asked, outcome)
                if not answer.passed:
                    yield Trial(sample, answer, is_answered=False)
                    next(outcomes)
                    continue
                case = case._replace(expected=answer.case.expected)
                result = decide(Run(self.problem, self.attempt, []), case, next(outcomes))
                yield Trial(sample, result, is_answered=True)

    def trial(self, sample: Sample, seconds: float | None = None) -> Trial:
        with closing(self.one_by_one([(sample, seconds or self.limits.seconds)])) as trials:
            return next(trials)

    def _case(self, arguments: list[Any], seconds: float) -> Case:
        limits = self.limits._replace(seconds=min(seconds, self.limits.seconds))
        return Case("counter-example", arguments, None, limits, is_exact=self.is_exact)


def _up_to_a_large_one(samples: Iterable[tuple[Sample, float]]) -> Iterator[tuple[Sample, float]]:
    """Ends after a large input, since making more of those would keep the small ones waiting."""
    for sample, seconds in samples:
        yield sample, seconds
        if cells(sample.arguments) > _MOST_BATCHED_CELLS:
            return
