"""Puts the help pages, and Click's own messages, into the user's language."""

import gettext
import os
from collections.abc import Iterator
from inspect import cleandoc

import click

from judge.messages.translation import CATALOGUES, DOMAIN
from judge.messages.wording import Wording


def translate(group: click.Group, words: Wording) -> None:
    # Click asks gettext's default catalogue, whose language only the environment can set.
    gettext.bindtextdomain(DOMAIN, CATALOGUES)
    gettext.textdomain(DOMAIN)
    os.environ["LANGUAGE"] = words.language
    for owner in with_help(group):
        owner.help = words.translated(cleandoc(owner.help or ""))


def with_help(command: click.Command) -> Iterator[click.Command | click.Option]:
    """Yields a command, its options and its subcommands, where they have a help text."""
    if command.help:
        yield command
    yield from (each for each in command.params if isinstance(each, click.Option) and each.help)
    for subcommand in command.commands.values() if isinstance(command, click.Group) else ():
        yield from with_help(subcommand)
