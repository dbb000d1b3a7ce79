"""From what a solution did to its verdict."""

from collections.abc import Iterator
from enum import Enum
from typing import Any, NamedTuple

from judge.grading.outcome import Outcome
from judge.grading.runner import Runner
from judge.kinds.compare import Difference, Mismatch
from judge.kinds.registry import kind_of
from judge.languages.language import Call, Solution
from judge.languages.replies import Fault, FaultKind, Returned
from judge.messages.base import Verbatim
from judge.messages.errors import InputError
from judge.problems.model import Case, Problem
from judge.problems.types import type_of, unify


class Verdict(Enum):
    AC = "accepted"
    WA = "wrong answer"
    RE = "runtime error"
    TLE = "time limit exceeded"
    MLE = "memory limit exceeded"
    OLE = "output limit exceeded"
    CE = "compile error"
    JE = "judge error"


_VERDICTS = {
    FaultKind.COMPILE: Verdict.CE,
    FaultKind.UNSENDABLE: Verdict.WA,
    FaultKind.EXCEPTION: Verdict.RE,
    FaultKind.NO_SOLUTION: Verdict.RE,
    FaultKind.SIGNATURE: Verdict.RE,
    FaultKind.MISFIT: Verdict.RE,
    FaultKind.SIGNAL: Verdict.RE,
    FaultKind.EXIT: Verdict.RE,
    FaultKind.ORPHANED: Verdict.RE,
    FaultKind.BLOCKED: Verdict.RE,
    FaultKind.TIME: Verdict.TLE,
    FaultKind.MEMORY: Verdict.MLE,
    FaultKind.OUTPUT: Verdict.OLE,
    FaultKind.TOO_LARGE: Verdict.OLE,
    FaultKind.JUDGE: Verdict.JE,
}


class Run(NamedTuple):
    """One solution, and the cases to judge it on."""

    problem: Problem
    solution: Solution
    cases: list[Case]


class Result(NamedTuple):
    run: Run
    case: Case
    verdict: Verdict
    outcome: Outcome
    difference: Difference | None = None


def call_for(problem: Problem, solution: Solution, case: Case) -> Call:
    return kind_of(problem).call(problem, solution, case)


def decide(run: Run, case: Case, outcome: Outcome) -> Result:
    if not isinstance(outcome.ending, Returned):
        return Result(run, case, _VERDICTS[outcome.ending.kind], outcome)
    try:
        difference = _difference(run.problem, case, outcome.ending.value)
    except InputError as error:
        place = f"{run.problem.hooks.path.name}, line {error.line}" if error.line else ""
        fault = Fault(FaultKind.JUDGE, place, error.cause)
        return Result(run, case, Verdict.JE, outcome._replace(ending=fault))
    return Result(run, case, Verdict.WA if difference else Verdict.AC, outcome, difference)


def _difference(problem: Problem, case: Case, actual: Any) -> Difference | None:
    difference = kind_of(problem).difference(problem, case.expected, actual)
    if not problem.hooks.has("check"):
        return difference
    found = type_of(actual)
    if not (found and unify(found, problem.signature.returns)):  # It would only crash the check.
        return difference or Difference(Mismatch.TYPE, (), case.expected, actual)
    reason = str(problem.hooks.rejection(actual, case.expected, case.arguments) or "")
    return Difference(Mismatch.REFUSED, (), Verbatim(reason[:500]), actual) if reason else None


def grade(runs: list[Run], runner: Runner) -> Iterator[Result]:
    """In the order of the runs and their cases."""
    work = [(run, case) for run in runs for case in run.cases]
    calls = (call_for(run.problem, run.solution, case) for run, case in work)
    for (run, case), outcome in zip(work, runner.outcomes(calls), strict=True):
        yield decide(run, case, outcome)
