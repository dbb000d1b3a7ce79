"""The commands: each parses, calls and prints. They import what is heavy only when they run."""

import gc
import os
import sys

import click

from judge import __version__
from judge.cli.add import add
from judge.cli.browse import check, list_problems, show
from judge.cli.diagnose import profile, stress
from judge.cli.doctor import doctor
from judge.cli.exam import exam
from judge.cli.history import history
from judge.cli.importing import import_pages, new
from judge.cli.run import run
from judge.cli.setup import completion, schema
from judge.cli.start import start
from judge.cli.status import Status
from judge.cli.submit import submit
from judge.cli.watch import watch

_SOLVING = [start, run, watch, submit, stress, profile, history, exam]
_PROBLEMS = [new, import_pages, add, list_problems, show, check]


class _InOrderOfUse(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=_InOrderOfUse,
    commands=[*_SOLVING, *_PROBLEMS, doctor, schema, completion],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="judge", message="%(prog)s %(version)s")
def judge() -> None:
    """Judge Programmers solutions on this computer, and see why they fail.

    Try `judge list`, then `judge start PROBLEM`.
    """


def main() -> None:
    gc.set_threshold(100_000)  # Imports make many objects and no garbage.
    status = _status_of_command()
    gc.freeze()  # Nor is there any need to collect on the way out.
    sys.exit(status)


def _status_of_command() -> int:
    try:
        # On Windows, Click expands *, ~ and variables. That suits paths, and would alter a case.
        takes_paths = sys.argv[1:2] != ["add"]
        status = judge.main(None, "judge", standalone_mode=False, windows_expand_args=takes_paths)
        return status or Status.PASSED
    except click.ClickException as error:
        error.show()
        return Status.BAD_INPUT
    except click.Abort:
        click.echo("interrupted", err=True)
        return Status.INTERRUPTED
    except Exception as error:
        if os.environ.get("JUDGE_DEBUG"):
            raise
        click.echo(f"error: the judge itself failed: {error!r}", err=True)
        click.echo("  This is not your solution's fault. JUDGE_DEBUG=1 shows where.", err=True)
        return Status.JUDGE_FAILED
