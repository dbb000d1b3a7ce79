"""judge watch"""

import signal
from contextlib import closing

import click

from judge.app.context import Context
from judge.app.status import Status
from judge.cli import options
from judge.cli.command import with_context
from judge.cli.screen import Screen


@click.command()
@click.argument("target", required=False, shell_complete=options.complete_target)
@options.problem_option
@options.reference_option
@options.python_option
@options.no_sandbox_option
@with_context
def watch(
    context: Context, screen: Screen, target: str | None, problem: str | None, wants_reference: bool
) -> Status:
    """Judge the visible cases on every save. Keys: s submits, t stresses, r runs, q quits.

    TARGET is a solution file or a problem. Default: whichever file in practice/ was saved last.
    """
    from judge.app.preparing import Preparer
    from judge.app.watch import Watch
    from judge.cli.keys import listening
    from judge.cli.watching import KEYS, Session
    from judge.workspace.saves import SaveWatcher

    watched = Watch(context, target, problem, wants_reference)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with context.keeping_tools_warm(), closing(Preparer(context)) as preparer:
        session = Session(watched, context, preparer, screen)
        saves = SaveWatcher(watched.files, lambda: session.events.put("saved"))
        with saves, listening(lambda key: session.events.put(KEYS.get(key, ""))):
            session.loop()
    return Status.PASSED
