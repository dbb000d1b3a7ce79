"""judge exam"""

import re
import sys
import time
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from judge.app.context import Context
from judge.app.events import Events
from judge.app.status import Status, status_after
from judge.cli import options
from judge.cli.command import with_context
from judge.cli.screen import Screen

if TYPE_CHECKING:
    from judge.app.exam_results import ExamReport

_UNITS = {"h": 3600, "m": 60, "s": 1, "": 60}
_number = click.argument("number", metavar="[N]", type=int, required=False)


def _seconds(_context: click.Context, _param: Any, text: str | None) -> float | None:
    if text is None:
        return None
    is_valid = re.fullmatch(r"(\d{1,5}(\.\d+)?[hms]){1,3}|\d{1,5}(\.\d+)?", text)
    parts = re.findall(r"([\d.]+)([hms]?)", text) if is_valid else []
    seconds = sum(float(amount) * _UNITS[unit] for amount, unit in parts)
    from judge.app.exam import MOST_SECONDS

    if not 0 < seconds <= MOST_SECONDS:
        raise click.BadParameter(
            options.wording().text("write it like 90m, 2h or 1h30m, up to 24h.")
        )
    return seconds


@click.group()
def exam() -> None:
    """Sit a timed mock test."""


@exam.command()
@click.argument(
    "problems", metavar="[PROBLEM]...", nargs=-1, shell_complete=options.complete_problem
)
@click.option("--paper", metavar="NAME", help="A past paper, by any part of its name.")
@click.option("--count", metavar="N", type=click.IntRange(1), help="Problems. Default: up to 3.")
@options.level_option
@options.tag_option
@click.option(
    "--duration",
    "seconds",
    metavar="TIME",
    callback=_seconds,
    help="Such as 90m. Default: the paper's, or 2h.",
)
@options.lang_option(help="Of the starter files. Default: python.")
@options.json_option
@with_context
def start(context: Context, screen: Screen, **request: Any) -> Status:
    """Start the clock: on these problems, on a past paper, or on a pick of unsolved ones."""
    from judge.app.exam import ExamRequest, start_exam
    from judge.report.documents.exam import exam_document
    from judge.report.exam import show_exam_event

    show = partial(show_exam_event, console=screen.console)
    screen.document(exam_document, screen.follow(start_exam(context, ExamRequest(**request)), show))
    return Status.PASSED


@exam.command()
@options.json_option
@with_context
def papers(context: Context, screen: Screen) -> Status:
    """List the past papers."""
    from judge.app.papers import list_papers
    from judge.report.documents.exam import papers_document
    from judge.report.papers import show_papers

    screen.report(list_papers(context), show_papers, papers_document)
    return Status.PASSED


@exam.command("list")
@options.json_option
@with_context
def list_exams(context: Context, screen: Screen) -> Status:
    """List the exams that you have sat."""
    from judge.app.exam_results import list_exams
    from judge.report.documents.exam import exams_document
    from judge.report.exam import show_exams

    screen.report(list_exams(context), show_exams, exams_document)
    return Status.PASSED


@exam.command()
@_number
@options.json_option
@with_context
def status(context: Context, screen: Screen, number: int | None) -> Status:
    """Show the time left and the scores, of the last exam or of exam N."""
    from judge.app.exam_results import exam_status
    from judge.report.documents.exam import exam_document
    from judge.report.exam import show_exam

    screen.report(exam_status(context, number), show_exam, exam_document)
    return Status.PASSED


@exam.command()
@options.python_option
@options.no_sandbox_option
@options.json_option
@with_context
def finish(context: Context, screen: Screen) -> Status:
    """End the exam, and show its scores and counter-examples. Again, to see them again."""
    from judge.app.exam_review import finish_exam

    left = context.exam.ends - time.time() if context.exam else 0
    if left > 0 and sys.stdin.isatty() and screen.console.is_terminal and not screen.as_json:
        question = screen.words.text("{left:clock} is left. Finish the exam?", left=left)
        if not click.confirm(question):
            return Status.PASSED
    return _show_review(finish_exam(context), screen)


@exam.command()
@_number
@options.python_option
@options.no_sandbox_option
@options.json_option
@with_context
def review(context: Context, screen: Screen, number: int | None) -> Status:
    """Show the scores and counter-examples of the last exam, or of exam N."""
    from judge.app.exam_review import review_exam

    return _show_review(review_exam(context, number), screen)


def _show_review(events: "Events[ExamReport]", screen: Screen) -> Status:
    from judge.report.documents.exam import exam_document
    from judge.report.exam import show_exam_event

    report = screen.follow(events, partial(show_exam_event, console=screen.console))
    screen.document(exam_document, report)
    return status_after(report.errors)
