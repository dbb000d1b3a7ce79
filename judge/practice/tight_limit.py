"""Holds a Python attempt to a limit of a fraction of a second.

One run cannot decide so short a limit, so the fastest of several counts.
"""

import math

from judge.grading.outcome import Outcome
from judge.grading.runner import Runner
from judge.grading.verdicts import Result, Verdict, call_for, decide
from judge.languages.replies import Fault, FaultKind, Returned
from judge.practice.pace import pace
from judge.problems.model import Case

_MOST_RUNS = 5


def is_over(site_seconds: float, result: Result) -> bool:
    """Tells whether a run under the usual, longer limit took more than the tight one."""
    is_late = result.passed and result.outcome.seconds > site_seconds * pace()
    return is_late or result.verdict is Verdict.TLE


def held_to(site_seconds: float, result: Result, runner: Runner) -> Result:
    """Times a late answer again. Returns a pass with its fastest time, or else a timeout."""
    allowed = site_seconds * pace()
    if not result.passed:
        return _timeout(result, result.outcome, allowed)
    fastest, start_up = result.outcome.seconds, math.inf
    for _ in range(_MOST_RUNS):
        again = _outcome_on(result.case, result, runner)
        if isinstance(again.ending, Returned):
            fastest = min(fastest, again.seconds)
        if start_up:  # Once it is 0 it cannot fall, and an example that timed out is slow to run.
            start_up = min(start_up, _start_up_seconds(result, runner))
        if fastest <= allowed + 2 * start_up:
            return result._replace(outcome=result.outcome._replace(seconds=fastest))
        allowed = max(allowed, site_seconds * pace())
    late = result.outcome._replace(ending=Fault(FaultKind.TIME), seconds=fastest)
    return _timeout(result, late, allowed)


def _start_up_seconds(result: Result, runner: Runner) -> float:
    """Estimates the time that the solution's imports take, which the site does not count.

    On an example, nearly all of the time goes on imports, even if the solution then raises an
    exception. A run that ends in any other way, such as a timeout, says nothing about them.
    """
    if not (cases := result.run.problem.cases):
        return 0.0
    outcome = _outcome_on(cases[0], result, runner)
    is_telling = isinstance(outcome.ending, Returned) or outcome.ending.kind is FaultKind.EXCEPTION
    return outcome.seconds if is_telling else 0.0


def _outcome_on(case: Case, result: Result, runner: Runner) -> Outcome:
    (outcome,) = runner.outcomes([call_for(result.run.problem, result.run.solution, case)])
    return outcome


def _timeout(result: Result, outcome: Outcome, seconds: float) -> Result:
    limits = result.case.limits._replace(seconds=float(f"{seconds:.2g}"))
    return decide(result.run, result.case._replace(limits=limits), outcome)
