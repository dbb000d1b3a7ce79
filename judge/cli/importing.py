"""judge new and judge import"""

import sys
from functools import partial
from pathlib import Path

import click

from judge.app.context import Context
from judge.app.status import Status
from judge.cli import options
from judge.cli.command import with_context
from judge.cli.screen import Screen
from judge.report.console import Console


@click.command()
@click.argument("name")
@click.option(
    "--from",
    "source",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Read the table from here instead of standard input.",
)
@with_context
def new(context: Context, screen: Screen, name: str, source: Path | None) -> Status:
    """Make a problem and a starter file from a pasted examples table."""
    from judge.app.importing import new_problem
    from judge.importing.pages import MOST_BYTES
    from judge.problems.text import read_text
    from judge.report.importing import show_new

    source = None if source == Path("-") else source
    pasted = read_text(source, MOST_BYTES).text if source else _paste(MOST_BYTES, screen.console)
    events = new_problem(context, name, pasted, source)
    screen.follow(events, partial(show_new, console=screen.console))
    return Status.PASSED


def _paste(most_bytes: int, console: Console) -> str:
    from judge.cli.keys import end_of_input
    from judge.messages.importing import PasteTooLarge
    from judge.problems.text import decode

    if sys.stdin is None:  # It is closed.
        return ""
    if sys.stdin.isatty():
        words = console.words
        keys = end_of_input(words)
        console.say(words.text("Paste the examples table, then press Enter and {keys}.", keys=keys))
        console.say(words.text("For a template instead, just press Enter."))
        first = sys.stdin.readline()
        return first + sys.stdin.read() if first.strip() else ""
    data = sys.stdin.buffer.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise PasteTooLarge(most_bytes >> 20)
    return decode(data).text


@click.command("import")
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True, type=click.Path())
@options.json_option
@with_context
def import_pages(context: Context, screen: Screen, sources: tuple[str, ...]) -> Status:
    """Make problems from the site's pages.

    A SOURCE is a saved page (HTML, or a BaekjoonHub README.md), a folder of them, or a problem's
    URL or id.
    """
    from judge.app.importing import import_pages
    from judge.report.documents.importing import import_document
    from judge.report.importing import show_import

    report = screen.follow(import_pages(context, sources))
    if not screen.as_json:
        show_import(report, screen.console)
    for error in report.errors:
        screen.error(error)
    screen.document(import_document, report)
    return report.status
