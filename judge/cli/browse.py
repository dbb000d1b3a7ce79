"""judge list, judge show and judge check"""

from functools import partial
from typing import Any

import click

from judge.app.context import Context
from judge.app.status import Status, status_after
from judge.cli import options
from judge.cli.command import with_context
from judge.cli.screen import Screen


@click.command("list")
@click.argument("text", nargs=-1, metavar="[TEXT]")
@options.level_option
@options.tag_option
@click.option(
    "--set",
    "sets",
    metavar="SET",
    multiple=True,
    help="Only sets with this in their name. Repeatable.",
)
@click.option(
    "--status",
    "statuses",
    type=click.Choice(["solved", "examples-passed", "unsolved", "untried"]),
    multiple=True,
    help="Only this status. Repeatable.",
)
@options.json_option
@with_context
def list_problems(
    context: Context, screen: Screen, text: tuple[str, ...], statuses: tuple[str, ...], **more: Any
) -> Status:
    """List the problems of the workspace and the library, and which are solved.

    TEXT is words from a name, a title, a set or a tag. Or it is an id, or the site's URL.
    """
    from judge.app.browse import Filter, list_problems
    from judge.practice.standing import Standing
    from judge.report.listing import show_listing

    wanted = Filter(text=" ".join(text), standings=list(map(Standing, statuses)), **more)
    listing = list_problems(context, wanted)
    if not screen.as_json:
        show_listing(listing.problems, bool(wanted), screen.console)
    for error in listing.errors:
        screen.error(error)
    if screen.as_json:
        from judge.report.documents.problems import listing_document

        screen.document(listing_document, listing)
    return status_after(listing.errors)


@click.command()
@options.problem_argument
@options.json_option
@with_context
def show(context: Context, screen: Screen, query: str) -> Status:
    """Show a problem's statement, signature and cases.

    PROBLEM is a name, an id, a title, the site's URL, or a part of just one name or title.
    """
    entry = context.catalog.find(query)
    if screen.as_json:
        from judge.report.documents.problems import problem_document

        screen.document(problem_document, context.problem(entry))
    else:
        from judge.app.reading import reading_of
        from judge.report.problems import show_problem

        show_problem(reading_of(context, entry, screen.words.language), screen.console)
    return Status.PASSED


@click.command()
@click.argument(
    "queries", metavar="[PROBLEM]...", nargs=-1, shell_complete=options.complete_problem
)
@options.json_option
@with_context
def check(context: Context, screen: Screen, queries: tuple[str, ...]) -> Status:
    """Check that problem files are sound, without running a solution."""
    from judge.app.check import check
    from judge.report.documents.problems import check_document
    from judge.report.listing import show_soundness

    report = screen.follow(check(context, queries), partial(show_soundness, console=screen.console))
    screen.document(check_document, report)
    return status_after(report.errors)
