"""From what a solution did to its verdict."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from judge.grading.compare import Difference, compare
from judge.grading.outcome import Outcome
from judge.grading.runner import Call, Runner
from judge.languages.language import Solution
from judge.languages.replies import FaultKind, Returned
from judge.problems.model import Case, Problem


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
    FaultKind.SIGNAL: Verdict.RE,
    FaultKind.EXIT: Verdict.RE,
    FaultKind.ORPHANED: Verdict.RE,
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
    names = list(problem.signature.params) if problem.signature.named else []
    return Call(solution, names, case.arguments, case.limits)


def decide(run: Run, case: Case, outcome: Outcome) -> Result:
    if not isinstance(outcome.ending, Returned):
        return Result(run, case, _VERDICTS[outcome.ending.kind], outcome)
    difference = compare(case.expected, outcome.ending.value, run.problem.comparison)
    return Result(run, case, Verdict.WA if difference else Verdict.AC, outcome, difference)


def grade(runs: list[Run], runner: Runner) -> Iterator[Result]:
    """In the order of the runs and their cases."""
    work = [(run, case) for run in runs for case in run.cases]
    calls = (call_for(run.problem, run.solution, case) for run, case in work)
    for (run, case), outcome in zip(work, runner.outcomes(calls), strict=True):
        yield decide(run, case, outcome)
