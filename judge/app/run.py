"""Judges solutions on their problems' visible cases."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from judge.app.context import Context
from judge.app.events import Event, Events
from judge.app.judging import NotRun, judge_runs
from judge.app.plan import Plan, Skipped
from judge.app.status import Status, status_after, status_of
from judge.grading.selection import with_cases_named, with_limits
from judge.grading.verdicts import Result, Run
from judge.messages.errors import InputError
from judge.messages.grading import DidNotReturn
from judge.messages.workspace import NoCaseOfThatName, NothingToJudge


class RunRequest(NamedTuple):
    #: Files, folders, or problems, which mean their references. With none, every problem.
    targets: Sequence[str] = ()
    problem: str | None = None
    #: Which cases, by name.
    patterns: tuple[str, ...] = ()
    language: str | None = None
    time_limit: float | None = None
    memory_limit: float | None = None
    stops_at_failure: bool = False
    #: Gives every case its whole limit, even after a timeout.
    runs_all: bool = False


class Planned(Event):
    runs: list[Run]
    skipped: list[Skipped]


class Judged(Event):
    result: Result


class RunReport(NamedTuple):
    results: list[Result]
    not_run: list[NotRun]
    errors: list[InputError]
    skipped: list[Skipped]
    #: The user's own files for problems whose references were judged instead.
    unjudged_attempts: list[Path]

    @property
    def status(self) -> Status:
        return max([status_after(self.errors), *map(status_of, self.results)])


def run(context: Context, request: RunRequest) -> Events[RunReport]:
    plan, runs = _plan(context, request)
    errors, results, not_run = plan.errors, [], []
    yield Planned(runs, plan.skipped)
    yield from errors
    with closing(judge_runs(runs, context.runner, request.runs_all)) as judged:
        for each in judged:
            if isinstance(each, InputError):
                errors.append(each)
                yield each
            elif isinstance(each, NotRun):
                not_run.append(each)
                yield each
            else:
                results.append(each)
                yield Judged(each)
                if request.stops_at_failure and not each.passed:
                    break
    return RunReport(
        results=results,
        not_run=not_run,
        errors=errors,
        skipped=plan.skipped,
        unjudged_attempts=plan.unjudged_attempts,
    )


def debug(context: Context, request: RunRequest) -> Events[Status]:
    """Runs one case on the terminal, under the debugger and with no limits."""
    from judge.grading.debugging import debug_case

    plan, runs = _plan(context, request)
    if plan.errors:
        yield from plan.errors
        return Status.BAD_INPUT
    result = debug_case(runs)
    yield from [Planned(runs, []), Judged(result)] if result else [DidNotReturn()]
    return status_of(result)


def _plan(context: Context, request: RunRequest) -> tuple[Plan, list[Run]]:
    plan = Plan(context, request.problem, request.language)
    plan.add_references(request.targets)
    empty = {each.problem.path: each.problem for each in plan.subjects if not each.problem.cases}
    plan.errors += [problem.no_cases_error() for problem in empty.values()]
    whole = [Run(s.problem, s.solution, s.problem.cases) for s in plan.subjects if s.problem.cases]
    runs = with_cases_named(whole, request.patterns)
    if not (runs or plan.errors):
        plan.errors.append(NoCaseOfThatName() if whole else NothingToJudge())
    return plan, [with_limits(each, request.time_limit, request.memory_limit) for each in runs]
