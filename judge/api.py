"""The Python API: each function does what its command does, and returns instead of printing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from judge.app import run as running
from judge.app import stress as stressing
from judge.app import submit as submitting
from judge.app.context import Context
from judge.app.events import follow
from judge.app.status import Status
from judge.messages.command_line import NotPositive
from judge.messages.errors import InputError
from judge.messages.translation import wording_for
from judge.messages.wording import Wording
from judge.messages.workspace import NoSuchFolder
from judge.report.documents.common import Json, versioned
from judge.report.documents.diagnosing import stress_document
from judge.report.documents.run import run_document
from judge.report.documents.submit import submit_document
from judge.workspace.shelf import PROBLEM_SUFFIXES

__all__ = ["InputError", "RunResult", "StressResult", "SubmitResult", "run", "stress", "submit"]

PathLike = str | os.PathLike[str]


@dataclass(frozen=True, kw_only=True)
class _Result:
    #: Whether the command would exit with status 0.
    ok: bool
    _document: Json = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        """Returns a copy of the document that the command prints with `--json`."""
        return deepcopy(versioned(self._document))


@dataclass(frozen=True, kw_only=True)
class RunResult(_Result):
    #: Each case's verdict, such as "AC" or "WA", in the order of the document.
    verdicts: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class SubmitResult(_Result):
    #: Out of 100. It is None if the judge itself failed on a test.
    score: float | None
    #: "solved", "examples-passed" or "unsolved".
    status: str


@dataclass(frozen=True, kw_only=True)
class StressResult(_Result):
    conclusive: bool
    #: Its "input", "expected", "actual", "verdict", "message" and "certain".
    counterexample: dict[str, Any] | None


def run(
    target: PathLike,
    *,
    problem: PathLike | int | None = None,
    workspace: PathLike | None = None,
    run_all: bool = False,
    reference: bool = False,
) -> RunResult:
    """Judges a file, a folder of files or a problem's attempt on the visible cases."""
    with _context(workspace) as (context, words):
        request = running.RunRequest(
            targets=[_named(target, context)],
            problem=_problem(problem, context),
            runs_all=run_all,
            wants_reference=reference,
        )
        report = follow(running.run(context, request))
    if report.errors and not report.results:
        raise report.errors[0]
    return RunResult(
        ok=report.status is Status.PASSED,
        verdicts=tuple(result.verdict.name for result in report.results),
        _document=run_document(report, words),
    )


def submit(
    target: PathLike,
    *,
    problem: PathLike | int | None = None,
    workspace: PathLike | None = None,
    strict: bool = False,
    record: bool = True,
    explain: bool = True,
    run_all: bool = False,
    reference: bool = False,
) -> SubmitResult:
    """Judges a file or a problem's attempt on the hidden tests too, and scores it."""
    options = submitting.SubmitOptions(
        is_strict=strict,
        records=record,
        explains=explain,
        runs_all=run_all,
        wants_reference=reference,
    )
    with _context(workspace) as (context, words):
        named = _named(target, context), _problem(problem, context)
        report = follow(submitting.submit(context, *named, options))
    return SubmitResult(
        ok=report.status is Status.PASSED,
        score=report.score.total if report.is_scored else None,
        status=report.standing.value,
        _document=submit_document(report, words),
    )


def stress(
    target: PathLike,
    *,
    problem: PathLike | int | None = None,
    workspace: PathLike | None = None,
    against: PathLike | None = None,
    seed: int | None = None,
    seconds: float | None = None,
    tries: int | None = None,
    reference: bool = False,
) -> StressResult:
    """Looks for the smallest input on which a file, or a problem's attempt, fails."""
    for name, budget in (("seconds", seconds), ("tries", tries)):
        if budget is not None and not budget > 0:
            raise NotPositive(name)
    with _context(workspace) as (context, words):
        request = stressing.StressRequest(
            target=_named(target, context),
            problem=_problem(problem, context),
            against=Path(_named(against, context)) if against else None,
            seed=seed,
            seconds=seconds,
            tries=tries,
            wants_reference=reference,
        )
        report = follow(stressing.stress(context, request))
    document = stress_document(report, words)
    return StressResult(
        ok=report.status is Status.PASSED,
        conclusive=report.findings.is_conclusive,
        counterexample=deepcopy(document["counterexample"]),
        _document=document,
    )


@contextmanager
def _context(workspace: PathLike | None) -> Iterator[tuple[Context, Wording]]:
    folder = Path(workspace or Path.cwd())
    if not os.path.isdir(folder):
        raise NoSuchFolder().at(folder)
    with Context(folder) as context:
        yield context, wording_for("en", context.folder)


def _named(target: PathLike | int, context: Context) -> str:
    """Converts a target to the text that the command line would take.

    A relative path starts from the workspace, unless it exists only from the current folder.
    """
    text = str(target) if isinstance(target, int) else os.fspath(target)
    is_from_here = os.path.exists(text) and not os.path.exists(context.folder / text)
    return os.path.abspath(text) if is_from_here else text


def _problem(problem: PathLike | int | None, context: Context) -> str | None:
    if problem is None:
        return None
    text = _named(problem, context)
    return text if text.lower().endswith(PROBLEM_SUFFIXES) else str(problem)
