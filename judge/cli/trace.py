"""judge trace"""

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
    "-k", "pattern", metavar="CASE", help="Trace this case, not the smallest failing input."
)
@click.option("--all", "shows_all", is_flag=True, help="Show every row of a long table.")
@options.jobs_option
@options.python_option
@options.no_sandbox_option
@options.json_option
@with_context
def trace(
    context: Context,
    screen: Screen,
    target: str,
    problem: str | None,
    pattern: str | None,
    shows_all: bool,
) -> Status:
    """Show how a solution's variables change, line by line, on one input.

    TARGET is a solution file, or a problem (meaning its attempt, or else its last submission).
    """
    context.warm()
    from judge.app.trace import trace
    from judge.report.documents.trace import trace_document
    from judge.report.trace import show_event, show_trace

    events = trace(context, target, problem, pattern)
    found = screen.follow(events, partial(show_event, console=screen.console))
    screen.report(found, partial(show_trace, shows_all=shows_all), trace_document)
    return Status.PASSED if found.plain.depends_on_input else Status.FAILED
