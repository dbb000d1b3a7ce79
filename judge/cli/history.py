"""judge history"""

import time
from functools import partial
from pathlib import Path
from typing import Any

import click

from judge.app.context import Context
from judge.app.status import Status
from judge.cli import options
from judge.cli.command import with_context
from judge.cli.screen import Screen

_number = click.argument("number", type=int)


@click.group(invoke_without_command=True)
@click.option("-p", "--problem", metavar="PROBLEM", help="Only this problem's submissions.")
@options.json_option
def history(**given: Any) -> Status:
    """List past submissions, oldest first."""
    return Status.PASSED if click.get_current_context().invoked_subcommand else _list(**given)


@with_context
def _list(context: Context, screen: Screen, problem: str | None) -> Status:
    from judge.app.browse import titles_of
    from judge.app.history import submissions
    from judge.report.documents.history import history_document
    from judge.report.history import show_history

    found = submissions(context, problem)
    screen.report(found, partial(show_history, titles_of(context, found)), history_document)
    return Status.PASSED


@history.command()
@_number
@options.json_option
@with_context
def show(context: Context, screen: Screen, number: int) -> Status:
    """Show a submission's source and verdicts."""
    from judge.app.history import submission
    from judge.report.documents.history import submission_document
    from judge.report.history import show_submission

    screen.report(submission(context, number), show_submission, submission_document)
    return Status.PASSED


@history.command()
@_number
@click.option(
    "--to", metavar="FILE", type=click.Path(path_type=Path), help="Write it here instead."
)
@click.option("--force", is_flag=True, help="Replace a file that holds something else.")
@with_context
def restore(context: Context, screen: Screen, number: int, to: Path | None, force: bool) -> Status:
    """Write a submission's source back to where it came from."""
    from judge.app.restoring import restore

    screen.console.say(restore(context, number, to, force))
    return Status.PASSED


@history.command()
@click.argument("old", type=int)
@click.argument("new", type=int)
@with_context
def diff(context: Context, screen: Screen, old: int, new: int) -> Status:
    """Show what changed between two submissions."""
    from judge.app.history import submission
    from judge.report.history import show_difference

    show_difference(submission(context, old), submission(context, new), screen.console)
    return Status.PASSED


@history.command("import")
@click.argument("folder", type=click.Path(readable=False))
@options.jobs_option
@options.python_option
@options.no_sandbox_option
@options.json_option
@with_context
def import_(context: Context, screen: Screen, folder: str) -> Status:
    """Judge an archive of your solutions, record them with their dates, and list the wrong ones.

    FOLDER is only read. Ctrl-C stops the import, and the same command goes on with it.
    """
    from judge.app.archive import import_archive
    from judge.messages.archives import ImportStopped
    from judge.report.archive import show_import
    from judge.report.documents.archive import archive_document

    try:
        with context.keeping_tools_warm():
            report = screen.follow(import_archive(context, folder))
    except KeyboardInterrupt:
        screen.errors.say(ImportStopped())
        raise
    for error in report.contents.errors:
        screen.error(error)
    screen.report(report, show_import, archive_document)
    return report.status


@history.command()
@_number
@options.jobs_option
@options.python_option
@options.no_sandbox_option
@options.json_option
@with_context
def why(context: Context, screen: Screen, number: int) -> Status:
    """Show a submission's source, and the smallest input that it fails on."""
    from judge.app.findings import explain_submission
    from judge.report.archive import show_past_failure
    from judge.report.documents.why import why_document

    failure = screen.follow(explain_submission(context, number))
    screen.report(failure, show_past_failure, partial(why_document, screen.words))
    return failure.status


@history.command()
@options.json_option
@with_context
def summary(context: Context, screen: Screen) -> Status:
    """Show what is solved, what is not, and the weak tags."""
    from judge.app.history_summary import summarise
    from judge.report.documents.history import summary_document
    from judge.report.history_summary import show_summary

    screen.report(summarise(context, time.time()), show_summary, summary_document)
    return Status.PASSED
