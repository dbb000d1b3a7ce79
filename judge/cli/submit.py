"""judge submit"""

from __future__ import annotations

import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from judge.cli import options
from judge.cli.diagnose import depends_on_input, save_counterexample, show_subject
from judge.cli.running import no_sandbox_option, open_runner
from judge.cli.status import Status, print_json, reporting_errors, show_errors, status_of
from judge.messages.errors import InputError
from judge.problems.errors import (
    OldProblemError,
)
from judge.report.console import Console

if TYPE_CHECKING:
    from judge.grading.runner import Runner
    from judge.grading.targets import Subject
    from judge.practice.marking import Mark
    from judge.practice.submission import Submission


@click.command()
@options.target_argument
@options.problem_option
@click.option("--blind", is_flag=True, help="Show only what the site would.")
@click.option("--save", is_flag=True, help="Add the counter-example to the problem's cases.")
@options.jobs_option
@options.python_option
@no_sandbox_option
@options.json_option
@reporting_errors
def submit(
    target: str,
    problem: str | None,
    blind: bool,
    save: bool,
    jobs: int | None,
    python: str | None,
    as_json: bool,
) -> Status:
    """Judge a solution on visible and hidden tests, score it, and record it.

    TARGET is a solution file, or a problem (meaning its attempt in practice/).
    """
    from judge.languages.registry import Languages

    languages, console, at = Languages(python), Console(errors=as_json), time.time()
    with open_runner(jobs) as runner:
        runner.warm(languages.python.program)
        from judge.grading.targets import find_subject
        from judge.practice import history
        from judge.practice.marking import score_of
        from judge.practice.submission import Diagnosis
        from judge.report import submission as report
        from judge.report.documents import errors_document, run_fields
        from judge.report.history import SiteLines
        from judge.workspace.catalog import Catalog

        catalog = Catalog(Path.cwd())
        subject = find_subject(target, problem, catalog, languages)
        root = catalog.make_workspace()
        show_subject(subject, console)
        blind |= _is_exam_on(root, subject, at, console)
        submission = prepared(subject, root, runner, console)
        lines, marks = SiteLines(console), []
        for mark in submission.marks():
            marks.append(mark)
            if not as_json:
                report.show_mark(lines, mark, blind)
        score, errors, number = score_of(subject.problem, marks), [], None
        try:
            number = history.record(root, subject, at, marks, score)
        except InputError as error:
            errors.append(error)
        if not as_json:
            lines.finish(*score)
        if reason := submission.why_nothing_is_hidden:
            console.say(f"Only the visible cases ran. There are no hidden tests: {reason}.")
        diagnosis = Diagnosis() if blind else submission.diagnose(marks)
        console.clear_progress()

    found = diagnosis.counterexample
    if as_json:
        document = report.marks_document(marks, score, blind) | report.diagnosis_document(diagnosis)
        run = run_fields(subject.problem, subject.solution) | {"cases": document.pop("cases")}
        print_json(document | {"id": number, "runs": [run]} | errors_document(errors))
    elif diagnosis != Diagnosis():
        console.write("")
        report.show_diagnosis(diagnosis, console)
    if found and depends_on_input(found):
        if save:
            save_counterexample(catalog, subject, found, console)
        elif not as_json:
            console.write(report.save_advice(found))
    if errors:
        Console(errors=True).say("This submission was not recorded.")
    return max(show_errors(errors), *map(_status_of_mark, marks))


def _status_of_mark(mark: Mark) -> Status:
    return status_of(mark.result) if mark.result else Status.FAILED


def _is_exam_on(root: Path, subject: Subject, at: float, console: Console) -> bool:
    from judge.practice.exam import latest_exam
    from judge.report.history import clock

    try:
        exam = latest_exam(root)
    except InputError:
        return False  # Recording meets the same error, and reports it.
    if exam is None or exam.finished:
        return False
    if not exam.is_running(at):
        console.say("The exam's time is up, so this is late and does not count.\n")
        return False
    outside = "" if subject.problem.name in exam.problems else " This problem is not part of it."
    console.say(f"Exam: {clock(exam.ends - at)} left, and results are blind.{outside}\n")
    return True


def prepared(subject: Subject, root: Path, runner: Runner, console: Console) -> Submission:
    from judge.messages.values import inline
    from judge.practice.submission import Submission
    from judge.practice.suite import ReferenceFailedError
    from judge.report.explain import message

    try:
        return Submission(subject, root, runner, console.progress)
    except ReferenceFailedError as failure:
        console.clear_progress()
        result = failure.result
        cause = f"the reference fails `{failure.test.name}`: {message(result).splitlines()[0]}"
        remedy = (
            f"Your attempt is not to blame. The input was {inline(result.case.arguments, 200)}. "
            "Correct the reference, or the constraints if that input is not allowed."
        )
        raise OldProblemError(cause, remedy, result.run.solution.path) from failure
