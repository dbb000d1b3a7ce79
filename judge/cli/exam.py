"""judge exam"""

import re
from functools import partial
from typing import Any

import click

from judge.app.context import Context
from judge.app.status import Status, status_after
from judge.cli import options
from judge.cli.command import with_context
from judge.cli.screen import Screen

_UNITS = {"h": 3600, "m": 60, "s": 1, "": 60}
_MOST_SECONDS = 24 * 3600


def _seconds(_context: click.Context, _param: Any, text: str | None) -> float | None:
    if text is None:
        return None
    is_valid = re.fullmatch(r"(\d{1,5}(\.\d+)?[hms]){1,3}|\d{1,5}(\.\d+)?", text)
    parts = re.findall(r"([\d.]+)([hms]?)", text) if is_valid else []
    seconds = sum(float(amount) * _UNITS[unit] for amount, unit in parts)
    if not 0 < seconds <= _MOST_SECONDS:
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


@exam.command()
@options.json_option
@with_context
def status(context: Context, screen: Screen) -> Status:
    """Show the time left, and the scores so far."""
    from judge.app.exam import exam_status
    from judge.report.documents.exam import exam_document
    from judge.report.exam import show_exam

    screen.report(exam_status(context), show_exam, exam_document)
    return Status.PASSED


@exam.command()
@options.python_option
@options.no_sandbox_option
@options.json_option
@with_context
def finish(context: Context, screen: Screen) -> Status:
    """End the exam, and show its scores and counter-examples. Again, to see them again."""
    from judge.app.exam import finish_exam
    from judge.report.documents.exam import exam_document
    from judge.report.exam import show_exam_event

    report = screen.follow(finish_exam(context), partial(show_exam_event, console=screen.console))
    screen.document(exam_document, report)
    return status_after(report.errors)
