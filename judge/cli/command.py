"""Gives a command its context and its screen."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import wraps
from pathlib import Path
from typing import Any

import click

from judge.app.context import Context
from judge.app.status import Status
from judge.cli.screen import Screen
from judge.messages.base import Message
from judge.report.console import Console

_MOST_NOTICES = 5


def with_context(command: Callable[..., Status]) -> Callable[..., Status]:
    """Calls a command with a Context and a Screen in place of the options that make those."""

    @wraps(command)
    def call(**options: Any) -> Status:
        screen: Screen = click.get_current_context().obj
        # The screen was made from a look for "--json" among the words, before they were parsed.
        # That is wrong if the word was another option's value.
        if bool(options.pop("as_json", False)) != screen.as_json:
            screen.switch(not screen.as_json)
        context = Context(
            Path.cwd(),
            python=options.pop("python", None),
            jobs=options.pop("jobs", None),
            is_confined=not options.pop("no_sandbox", False),
        )
        # A problem's own code may write to standard output, and must not spoil the document.
        with context, redirect_stdout(sys.stderr if screen.as_json else sys.stdout):
            try:
                status = command(context, screen, **options)
            finally:
                _show_changed_files(context.notices_of_changed_files(), screen.errors)
        if notice := context.notice_of_missing_guards():
            screen.errors.say(notice)
        return status

    return call


def _show_changed_files(notices: list[Message], console: Console) -> None:
    for notice in notices[:_MOST_NOTICES]:
        console.say(notice)
    if (more := len(notices) - _MOST_NOTICES) > 0:
        console.say(
            console.words.plural(
                "So it is with {count:,} more file.", "So it is with {count:,} more files.", more
            )
        )
