"""Imports an archive of solutions into the history: judges each, and records it with its date.

Each is recorded as soon as it is judged, so an import that is stopped goes on where it left off.
Solutions are judged one at a time. Other work uses the spare cores only between them, so that it
cannot cause a timeout.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from judge.app.archive_contents import Contents, PastSolution, contents_of
from judge.app.context import Context
from judge.app.events import Events, Progress
from judge.app.findings import (
    Imported,
    fails_an_example,
    finding_of,
    imported_solutions,
    judge_quietly,
)
from judge.app.judging import build_side_by_side
from judge.app.preparing import preparing_meanwhile
from judge.app.progress import quietly, with_progress
from judge.app.records import record_submission
from judge.app.status import Status, error_for_bug, status_after
from judge.app.stored_exams import unfinished_exam
from judge.app.subject import Subject
from judge.app.submit import SubmitReport
from judge.app.suite import prepare_suite
from judge.grading.runner import CancelledError
from judge.grading.verdicts import Run, Verdict
from judge.kinds.registry import require_language
from judge.messages import archives as say
from judge.messages.errors import InputError, MissingToolError
from judge.practice.findings import record_finding
from judge.practice.history import read_history
from judge.workspace.places import make_state_folder
from judge.workspace.typed_paths import pasted_folder

#: This many solutions are got ready together, and then judged.
_GROUP = 16


@dataclass(frozen=True, kw_only=True)
class ArchiveReport:
    folder: Path
    contents: Contents
    #: The folder's solutions that are in the history, whether since now or since before.
    imported: list[Imported]
    #: How many of those are new.
    added: int
    #: For each tool that is missing, an error for each solution that needs it.
    waiting: list[list[MissingToolError]]

    @property
    def status(self) -> Status:
        return status_after(self.contents.errors)


def import_archive(context: Context, typed: str) -> Events[ArchiveReport]:
    """Imports the solutions under a folder, except those that the history has already."""
    _refuse_in_an_exam(context)
    folder = pasted_folder(typed, context.folder)
    contents = yield from with_progress(context, partial(contents_of, context, folder))
    with _only_import(context):
        work = _Import(context, contents)
        yield from work.run()
    ours = (
        e for e in imported_solutions(context) if e.submission.imported_as in contents.solutions
    )
    return ArchiveReport(
        folder=folder,
        contents=contents,
        imported=list(ours),
        added=work.added,
        waiting=list(work.waiting.values()),
    )


def _refuse_in_an_exam(context: Context) -> None:
    exam = unfinished_exam(context.catalog)  # Read afresh, since one may begin at any time.
    if exam and exam.is_running(time.time()):
        raise say.NoImportInExam()


@contextmanager
def _only_import(context: Context) -> Iterator[None]:
    lock = FileLock(make_state_folder(context.catalog.make_workspace()) / "import.lock", timeout=0)
    try:
        with lock:
            yield
    except Timeout:
        raise say.ImportIsRunning() from None


@contextmanager
def _faults_ignored() -> Iterator[None]:
    try:
        yield
    except CancelledError:
        raise
    except Exception:
        return


class _Import:
    def __init__(self, context: Context, contents: Contents) -> None:
        self._context, self._contents = context, contents
        known = {each.imported_as for each in read_history(context.catalog.root)}
        self._left = [each for digest, each in contents.solutions.items() if digest not in known]
        self.added = 0
        self.waiting: dict[str, list[MissingToolError]] = {}

    def run(self) -> Events[None]:
        while self._left:
            group = self._left[:_GROUP]
            yield from self._get_ready(group)
            for past in group:
                _refuse_in_an_exam(self._context)
                yield Progress(doing := self._doing(past))
                report = None
                with self._setting_aside(past):
                    report = yield from self._judge(past, doing)
                if report:
                    self._record(past, report)
                self._left.pop(0)

    def _doing(self, past: PastSolution) -> say.ImportProgress:
        total, title = len(self._contents.solutions), past.entry.title or past.entry.name
        return say.ImportProgress(total - len(self._left), total, title)

    def _subject(self, past: PastSolution) -> Subject:
        entry, solution, _ = past
        problem = self._context.problem(entry)
        require_language(problem, solution.language.name, solution.path)
        solution.language.tools()  # This raises an error if it could not be run here.
        return Subject(entry, problem, solution)

    def _get_ready(self, group: list[PastSolution]) -> Events[None]:
        """Makes hidden tests and builds on every core. A fault shows again in the judging."""
        context, subjects = self._context, {}
        for past in group:
            with _faults_ignored():
                subjects[past] = self._subject(past)
        with preparing_meanwhile(context, [past.entry.path for past in reversed(subjects)]):
            for past, subject in subjects.items():
                yield Progress(doing := self._doing(past))
                with _faults_ignored():
                    yield from quietly(prepare_suite(context, subject), doing)
        runs = [Run(each.problem, each.solution, each.problem.cases) for each in subjects.values()]
        with _faults_ignored():
            build_side_by_side(runs, context.runner)

    def _judge(self, past: PastSolution, doing: say.ImportProgress) -> Events[SubmitReport]:
        report = yield from judge_quietly(self._context, self._subject(past), doing)
        results = (each.result for each in report.scored + report.strict if each.result)
        if any(each.verdict is Verdict.JE for each in results):
            raise say.NotJudged().at(past.solution.path)
        return report

    @contextmanager
    def _setting_aside(self, past: PastSolution) -> Iterator[None]:
        """Notes whatever keeps one solution from being judged, so that the others still are."""
        try:
            yield
        except MissingToolError as error:
            self.waiting.setdefault(error.cause, []).append(error.at(None))
        except InputError as error:
            self._contents.errors.append(error if error.path else error.at(past.solution.path))
        except CancelledError:
            raise
        except Exception as bug:
            self._contents.errors.append(error_for_bug(bug).at(past.solution.path))

    def _record(self, past: PastSolution, report: SubmitReport) -> None:
        if not past.page and fails_an_example(report):  # Only its name says that it is a solution.
            self._contents.unrecognised.append(past.solution.path)
            return
        context = self._context
        # The finding goes first, so that no imported submission is ever without one.
        record_finding(context.catalog.root, past.digest, finding_of(report))
        judged = report.suite, report.scored, report.score
        record_submission(context, report.subject, past.at, *judged, imported_as=past.digest)
        self.added += 1
