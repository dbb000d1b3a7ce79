"""judge doctor"""

from functools import partial

import click

from judge.app.context import Context
from judge.app.status import Status
from judge.cli import options
from judge.cli.command import with_context
from judge.cli.screen import Screen


@click.command()
@options.python_option
@options.json_option
@with_context
def doctor(context: Context, screen: Screen) -> Status:
    """Prove each language's toolchain, and each limit, with a tiny program. List the guards."""
    from judge.app.doctor import doctor
    from judge.report.doctor import show_checkup
    from judge.report.documents.diagnosing import doctor_document

    checkups = screen.follow(doctor(context), partial(show_checkup, console=screen.console))
    screen.document(doctor_document, checkups)
    is_broken = any(checkup.state == "broken" for checkup in checkups)
    return Status.JUDGE_FAILED if is_broken else Status.PASSED
