"""Traces a solution, step by step, on its smallest failing input or on any case."""

from judge.app.context import Context
from judge.app.events import Events, Progress
from judge.app.exam_rules import ExamSecrets
from judge.app.own_code import find_own_code
from judge.app.subject import Subject, began
from judge.diagnose.tracing.tracing import Trace, require_tracer, trace_of
from judge.grading.selection import with_cases_named
from judge.grading.short_tries import as_short_try
from judge.grading.verdicts import Result, Run, call_for, decide
from judge.messages import tracing as say
from judge.messages.workspace import NoCaseOfThatName
from judge.problems.model import Case

#: A plain run that takes longer than this could not be traced to its end, so it is not waited for.
_PLAIN_SECONDS = 0.5


def trace(context: Context, target: str, problem: str | None, pattern: str | None) -> Events[Trace]:
    """Traces the case that `pattern` names, or without one, the smallest failing input."""
    subject = yield from find_own_code(context, target, problem)
    _check(context, subject)
    if pattern is not None:
        case = _case_named(subject, pattern)
        yield began(context, subject)
        return (yield from trace_case(context, subject, case))
    from judge.app.why import find_failure  # A named case needs no generator.

    diagnosis = (yield from find_failure(context, subject)).diagnosis
    if found := diagnosis.counterexample:
        return (yield from trace_case(context, subject, found.case, found))
    yield say.OnlyTooSlowSoTracingAnExample() if diagnosis else say.NothingFailsSoTracingAnExample()
    return (yield from trace_case(context, subject, _visible_cases(subject)[0]))


def trace_case(
    context: Context, subject: Subject, case: Case, known: Result | None = None
) -> Events[Trace]:
    """`known` is an earlier result on the case. It saves a run if the code has not changed."""
    _check(context, subject)
    yield Progress(say.Tracing())
    run = Run(subject.problem, subject.solution, [case])
    if known and known.run.solution.source == run.solution.source:
        return trace_of(known._replace(run=run), context.runner)
    call = as_short_try(call_for(run.problem, run.solution, case), _PLAIN_SECONDS)
    (outcome,) = context.runner.outcomes([call])
    return trace_of(decide(run, case, outcome), context.runner)


def _check(context: Context, subject: Subject) -> None:
    ExamSecrets(context).guard(subject.solution.path, entry=subject.entry)
    require_tracer(subject.solution)


def _visible_cases(subject: Subject) -> list[Case]:
    if not subject.problem.visible_cases:
        raise subject.problem.no_cases_error()
    return subject.problem.visible_cases


def _case_named(subject: Subject, pattern: str) -> Case:
    whole = Run(subject.problem, subject.solution, _visible_cases(subject))
    cases = [case for run in with_cases_named([whole], (pattern,)) for case in run.cases]
    if not cases:
        raise NoCaseOfThatName()
    if len(cases) > 1:
        raise say.TraceNeedsOneCase(len(cases), cases[0].name)
    return cases[0]
