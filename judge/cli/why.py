"""judge why"""

from functools import partial

import click

from judge.app.context import Context
from judge.app.status import Status
from judge.cli import options
from judge.cli.command import with_context
from judge.cli.screen import Screen


@click.command()
@options.target_argument
@options.problem_option
@click.option(
    "--edit",
    "shows_edit",
    is_flag=True,
    help="Also show a small edit that makes every scored test pass, if there is one.",
)
@options.jobs_option
@options.python_option
@options.no_sandbox_option
@options.json_option
@with_context
def why(
    context: Context, screen: Screen, target: str, problem: str | None, shows_edit: bool
) -> Status:
    """Show why a solution fails: the smallest failing input, and clues to the bug.

    TARGET is a solution file, or a problem (meaning its attempt, or else its last submission).
    """
    context.warm()
    from judge.app.why import why
    from judge.report.documents.why import why_document
    from judge.report.why import WhyView

    view = WhyView(screen.console, options.target_words(target, problem), shows_edit)
    report = screen.follow(why(context, target, problem), view.show)
    screen.report(report, view.finish, partial(why_document, screen.words))
    return report.status
