"""Runs a solution on many small inputs, as quickly as its language allows.

A verdict needs a process of its own for each failure. A clue rests on hundreds of runs, so these
share a process wherever no call can affect the next.
"""

import time
from collections.abc import Sequence
from contextlib import closing

from judge.grading.batches import SURVEY_LIMIT, batched_outcomes
from judge.grading.outcome import Outcome
from judge.grading.runner import Runner
from judge.grading.short_tries import as_short_try
from judge.grading.trusted import trusted_call_for, trusted_result
from judge.grading.verdicts import Result, Run, Verdict, call_for, decide
from judge.languages.language import Call, Solution
from judge.languages.replies import Fault, FaultKind
from judge.problems.model import Case, Problem

#: A small input that takes longer than this is left without a result.
_SECONDS_FOR_EACH = 0.2
#: This many of a batch's crashes are run again alone, since a batch has a smaller stack.
_CRASHES_CONFIRMED = 2


def quick_results(run: Run, runner: Runner, deadline: float) -> dict[int, Result]:
    """Returns the results by the indexes of their cases. `deadline` is a `time.monotonic()`.

    A case is left out if it ran out of time, or was not reached.
    """
    calls = [call_for(run.problem, run.solution, case) for case in run.cases]
    outcomes = quick_outcomes(calls, runner, deadline)
    results = {at: decide(run, run.cases[at], outcomes[at]) for at in sorted(outcomes)}
    return {
        at: each
        for at, each in results.items()
        if each.depends_on_input and each.verdict is not Verdict.TLE
    }


def answered(
    problem: Problem, reference: Solution, cases: list[Case], runner: Runner, deadline: float
) -> dict[int, Case]:
    """Returns, by index, the cases that the reference answered, each now expecting its answer."""
    calls = [trusted_call_for(problem, reference, case) for case in cases]
    outcomes = quick_outcomes(calls, runner, deadline)
    results = {at: trusted_result(problem, reference, cases[at], outcomes[at]) for at in outcomes}
    return {at: results[at].case for at in sorted(results) if results[at].passed}


def quick_outcomes(calls: Sequence[Call], runner: Runner, deadline: float) -> dict[int, Outcome]:
    """Returns the outcomes by the indexes of their calls, for those that were reached in time."""
    brief = [as_short_try(call, SURVEY_LIMIT) for call in calls]
    found = batched_outcomes(brief, runner, survey_until=deadline)
    crashes = [at for at in found if isinstance(found[at].ending, Fault)]
    again = _one_by_one(calls, crashes[:_CRASHES_CONFIRMED], runner, float("inf"))
    if not all(map(_has_crashed, again.values())):
        found = {at: found[at] for at in found.keys() - crashes}
    rest = [at for at in range(len(calls)) if at not in found]
    return found | again | _one_by_one(calls, rest, runner, deadline)


def _has_crashed(outcome: Outcome) -> bool:
    return isinstance(outcome.ending, Fault) and outcome.ending.kind is not FaultKind.TIME


def _one_by_one(
    calls: Sequence[Call], indexes: list[int], runner: Runner, deadline: float
) -> dict[int, Outcome]:
    found: dict[int, Outcome] = {}
    tries = (as_short_try(calls[at], _SECONDS_FOR_EACH) for at in indexes)
    with closing(runner.outcomes(tries, lookahead=4)) as outcomes:
        for at in indexes:
            if time.monotonic() > deadline:
                break
            found[at] = next(outcomes)
    return found
