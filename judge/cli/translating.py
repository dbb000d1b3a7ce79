"""Puts the help pages, and Click's own messages, into the user's language."""

import gettext
import os
from collections.abc import Iterable, Iterator
from inspect import cleandoc

import click

from judge.messages.translation import CATALOGUES, DOMAIN
from judge.messages.wording import Wording
from judge.report.text import wrap


class _WideFormatter(click.HelpFormatter):
    """Wraps by columns. Click counts characters, and a Korean one is two columns wide."""

    def write_text(self, text: str) -> None:
        paragraphs = []
        for paragraph in text.split("\n\n"):
            is_verbatim = paragraph.startswith("\b\n")
            lines = paragraph.split("\n")[1:] if is_verbatim else self._wrapped(paragraph, 0)
            paragraphs.append("".join(f"{' ' * self.current_indent}{line}\n" for line in lines))
        self.write("\n".join(paragraphs))

    def write_dl(
        self, rows: Iterable[tuple[str, str]], col_max: int = 24, col_spacing: int = 2
    ) -> None:
        rows, margin = list(rows), " " * self.current_indent
        column = max(len(term) for term, _ in rows if len(term) <= col_max) + col_spacing
        for term, meaning in rows:
            lines = self._wrapped(meaning, column)
            first = "" if len(term) > col_max else lines.pop(0)
            self.write(f"{margin}{term.ljust(column)}{first}".rstrip() + "\n")
            self.write("".join(f"{margin}{' ' * column}{line}\n" for line in lines if line))

    def _wrapped(self, text: str, column: int) -> list[str]:
        return wrap(" ".join(text.split()), self.width - self.current_indent - column)


def translate_click(words: Wording) -> None:
    # Click asks gettext's default catalogue, whose language only the environment can set.
    gettext.bindtextdomain(DOMAIN, CATALOGUES)
    gettext.textdomain(DOMAIN)
    os.environ["LANGUAGE"] = words.language
    click.Context.formatter_class = _WideFormatter


def translate_help(command: click.Command, words: Wording) -> None:
    for owner in with_help(command):
        owner.help = words.translated(cleandoc(owner.help or ""))


def with_help(command: click.Command) -> Iterator[click.Command | click.Option]:
    """Yields a command, its options and its loaded subcommands, where they have a help text."""
    if command.help:
        yield command
    yield from (each for each in command.params if isinstance(each, click.Option) and each.help)
    subcommands = getattr(command, "commands", None)
    for subcommand in subcommands.values() if isinstance(subcommands, dict) else ():
        yield from with_help(subcommand)
