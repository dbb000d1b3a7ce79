"""The `judge` command, with its subcommands in order of use."""

import click

from judge.app.context import Context
from judge.app.status import Status
from judge.cli.add import add
from judge.cli.browse import check, list_problems, show
from judge.cli.command import with_context
from judge.cli.doctor import doctor
from judge.cli.exam import exam
from judge.cli.history import history
from judge.cli.importing import import_pages, new
from judge.cli.run import run
from judge.cli.screen import Screen
from judge.cli.setup import completion, schema
from judge.cli.start import start
from judge.cli.stress import profile, stress
from judge.cli.submit import submit
from judge.cli.watch import watch
from judge.version import VERSION

_SOLVING = [start, run, watch, submit, stress, profile, history, exam]
_PROBLEMS = [new, import_pages, add, list_problems, show, check]


class _InOrderOfUse(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=_InOrderOfUse,
    commands=[*_SOLVING, *_PROBLEMS, doctor, schema, completion],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    invoke_without_command=True,
)
@click.version_option(
    VERSION,
    prog_name="judge",
    message="%(prog)s %(version)s",
    help="Show the version and exit.",
)
def judge() -> Status:
    """Judge Programmers solutions on this computer, and see why they fail.

    With no command, it says where you are, and what to type next.
    """
    return Status.PASSED if click.get_current_context().invoked_subcommand else _overview()


@with_context
def _overview(context: Context, screen: Screen) -> Status:
    from judge.app.overview import overview
    from judge.report.overview import show_overview

    show_overview(overview(context), screen.console)
    return Status.PASSED
