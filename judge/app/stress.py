"""Looks for the smallest input on which a solution and a trusted one disagree."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from judge.app.add import keep_or_advise
from judge.app.context import Context
from judge.app.events import Event, Events
from judge.app.exam_rules import ExamSecrets
from judge.app.explaining import explain_answer
from judge.app.progress import with_progress
from judge.app.sanitizing import with_finding
from judge.app.status import Status, status_of
from judge.app.subject import Subject, began, find_subject, reference_of
from judge.app.trusting import ReferenceCandidates, other_solutions
from judge.app.uncertainty import Uncertainty, uncertainty_of
from judge.diagnose.crash_check import CrashCheck
from judge.diagnose.cross_check import CrossCheck
from judge.diagnose.schedule import WARM_UP
from judge.diagnose.stress import Budget, Findings, Stress
from judge.diagnose.tracing.crashes import with_variables
from judge.generating.space import InputSpace
from judge.generating.spaces import space_of
from judge.grading.selection import overridden
from judge.languages.language import Solution
from judge.teaching.forms import Explanation

DEFAULT_SECONDS = 5.0
#: A brute force is expected to be slow on large inputs, and is not waited for. Nor is a
#: reference on an input that may be illegal.
_AGAINST_SECONDS = 1.0


@dataclass(frozen=True, kw_only=True)
class StressRequest:
    target: str
    problem: str | None = None
    #: A solution to trust instead of the reference.
    against: Path | None = None
    seed: int | None = None
    seconds: float | None = None
    tries: int | None = None
    time_limit: float | None = None
    memory_limit: float | None = None
    #: Adds the counter-example to the problem's cases.
    saves: bool = False
    #: Makes a problem mean its reference, even if it has an attempt.
    wants_reference: bool = False


class InputsChosen(Event):
    """Inputs will come from this space, which may rest on guesses."""

    space: InputSpace


@dataclass(frozen=True, kw_only=True)
class StressReport:
    request: StressRequest
    subject: Subject
    trusted: Solution | None
    space: InputSpace
    seed: int
    findings: Findings
    #: Where the counter-example's expected value comes from, if that can be shown.
    explanation: Explanation | None
    #: The words of a command that makes the same search.
    command: list[object]
    #: Set if the counter-example may be an input that the problem does not allow.
    uncertainty: Uncertainty | None
    #: The file that it was compared with, if the problem has no reference and the two agreed.
    could_be_reference: Path | None

    @property
    def status(self) -> Status:
        if self.findings.trusted_failure:
            return Status.JUDGE_FAILED
        if self.findings.counterexample:
            return status_of(self.findings.counterexample)
        return Status.BAD_INPUT if self.findings.why_inconclusive else Status.PASSED


class Searched(Event):
    report: StressReport


def stress(context: Context, request: StressRequest) -> Events[StressReport]:
    subject = find_subject(context, request.target, request.problem, request.wants_reference)
    problem, trusted = subject.problem, _trusted(context, subject, request.against)
    paths = [each.path for each in (subject.solution, trusted) if each]
    ExamSecrets(context).guard(*paths, entry=subject.entry)
    space = space_of(problem)
    yield began(context, subject, trusted and trusted.path)
    yield InputsChosen(space)

    limits = overridden(problem.limits, request.time_limit, request.memory_limit)
    check: CrossCheck = CrashCheck(problem, subject.solution, context.runner, limits)
    if trusted:
        check = CrossCheck(problem, subject.solution, trusted, context.runner, limits)
    if trusted and (request.against or space.may_be_illegal):
        check.trusted_limits = check.trusted_limits._replace(seconds=_AGAINST_SECONDS)
    seed = int.from_bytes(os.urandom(2), "big") if request.seed is None else request.seed
    budget = Budget(
        request.seconds or (None if request.tries or not trusted else DEFAULT_SECONDS),
        request.tries,
    )
    findings = yield from with_progress(
        context, lambda progress: Stress(check, space, budget, seed, progress).search()
    )
    if found := findings.counterexample:
        found = with_variables(found, context.runner)
        findings = replace(findings, counterexample=found)

    tries = request.tries or max(2 * WARM_UP, findings.drawn)
    # After a disagreement, nothing shows which of the two is the wrong one.
    has_agreed = findings.is_conclusive and not found
    is_worth_keeping = has_agreed and not context.catalog.references(subject.entry)
    name = subject.entry.library_name
    report = StressReport(
        explanation=found and explain_answer(context, found, name, space, trusted),
        request=request,
        subject=subject,
        trusted=trusted,
        space=space,
        seed=seed,
        findings=findings,
        command=_command(context, replace(request, seed=seed, tries=tries), subject),
        uncertainty=uncertainty_of(found, space),
        could_be_reference=request.against if is_worth_keeping else None,
    )
    yield Searched(report)
    if found:
        found = yield from with_finding(context, found)
        report = replace(report, findings=replace(findings, counterexample=found))
    if trusted:
        yield from keep_or_advise(context, subject, findings.counterexample, request.saves)
    else:
        yield ReferenceCandidates(subject, other_solutions(context, subject))
    return report


def _trusted(context: Context, subject: Subject, against: Path | None) -> Solution | None:
    if against:
        return context.languages.read(context.folder / against)
    return reference_of(context, subject.entry)


def _command(context: Context, request: StressRequest, subject: Subject) -> list[object]:
    flags = {
        "-p": request.problem and subject.entry.name,
        "--against": request.against and str(request.against),
        "--seed": request.seed,
        "--tries": request.tries,
        "--time-limit": request.time_limit,
        "--memory-limit": request.memory_limit,
        "--python": context.python,
    }
    given = [word for pair in flags.items() if pair[1] is not None for word in pair]
    switches = {"--reference": request.wants_reference, "--no-sandbox": not context.is_confined}
    return ["stress", request.target, *given, *filter(switches.get, switches)]
