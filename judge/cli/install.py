"""judge install"""

import sys

import click

from judge.app.context import Context
from judge.app.status import Status
from judge.cli import options
from judge.cli.command import with_context
from judge.cli.screen import Screen


@click.command()
@options.language_argument
@click.option("-y", "--yes", is_flag=True, help="Download without asking.")
@click.option("--remove", "removes", is_flag=True, help="Remove what this command installed.")
@options.no_sandbox_option
@options.json_option
@with_context
def install(
    context: Context, screen: Screen, language: str | None, yes: bool, removes: bool
) -> Status:
    """Install a language's compiler or runtime, in your own folder.

    It gives the size and asks first. With no name, it lists what is there and what can be
    installed.
    """
    from judge.app import install as installing
    from judge.messages.installing import RemoveWhat
    from judge.report.toolchains import (
        availabilities_document,
        availability_document,
        show_availabilities,
    )

    if language is None:
        if removes:
            raise RemoveWhat()
        screen.report(
            installing.availabilities(context), show_availabilities, availabilities_document
        )
        return Status.PASSED
    if removes:
        screen.console.say(screen.follow(installing.remove(context, language)))
    else:
        plan = screen.follow(installing.plan_install(context, language))
        screen.console.say(plan.summary)
        if plan.parts:
            if not (yes or _agrees(screen)):
                screen.console.say(screen.words.text("Nothing was installed."))
                return Status.FAILED
            screen.console.say(screen.follow(installing.install(context, plan)))
    if screen.as_json:
        screen.document(availability_document, installing.availability(context, language))
    return Status.PASSED


def _agrees(screen: Screen) -> bool:
    from judge.messages.installing import NotAgreed

    if screen.as_json or not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise NotAgreed()
    return click.confirm(screen.words.text("Install it?"))
