"""The `judge` command, with its subcommands in order of use."""

from collections import UserDict
from collections.abc import Callable
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from typing import Any

import click

from judge.app.status import Status
from judge.cli.options import wording
from judge.messages.columns import width
from judge.report.text import pad
from judge.version import VERSION


class _Subcommands(UserDict[str, Any]):
    """Holds each command's place as "module.function", and imports it when it is asked for."""

    on_load: Callable[[click.Command], None] | None = None

    def __getitem__(self, name: str) -> Any:
        if isinstance(place := self.data[name], str):
            module, function = place.split(".")
            self.data[name] = getattr(import_module(f"judge.cli.{module}"), function)
            if self.on_load:
                self.on_load(self.data[name])
        return self.data[name]


SUBCOMMANDS = _Subcommands(
    {
        "serve": "serve.serve",
        "today": "today.today",
        "start": "start.start",
        "submit": "submit.submit",
        "why": "why.why",
        "run": "run.run",
        "watch": "watch.watch",
        "show": "browse.show",
        "list": "browse.list_problems",
        "add": "add.add",
        "hint": "guidance.hint",
        "guide": "guidance.guide",
        "trace": "trace.trace",
        "stress": "stress.stress",
        "profile": "stress.profile",
        "generate": "generate.generate",
        "plan": "today.plan",
        "review": "review.review",
        "exam": "exam.exam",
        "history": "history.history",
        "new": "importing.new",
        "import": "importing.import_pages",
        "trust": "trusting.trust",
        "rule": "trusting.rule",
        "check": "browse.check",
        "rename": "own_problems.rename",
        "remove": "own_problems.remove",
        "install": "install.install",
        "doctor": "doctor.doctor",
        "schema": "setup.schema",
        "completion": "setup.completion",
    }
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> tuple[Any, Any, list[str]]:
        """Lets a title, such as 가장 큰 수, be typed without quotes."""
        name, command, words = super().resolve_command(ctx, args)
        pairs = (pair for pair in pairwise(words) if not pair[0].startswith("-"))
        if any(not (one + other).isascii() and other[:2] != "--" for one, other in pairs):
            from judge.workspace.titles import with_titles_joined

            words = with_titles_joined(words, Path.cwd())
        return name, command, words

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Describes the commands that a newcomer needs, and only names the rest, by purpose."""
        words, names = wording(), list(self.commands)
        purposes = {  # By the first command of each.
            "run": words.text("solving"),
            "hint": words.text("when stuck"),
            "plan": words.text("toward a test"),
            "new": words.text("your own problems"),
            "install": words.text("setting up"),
        }
        starts = [0, *map(names.index, purposes), len(names)]
        first, *rest = (names[start:end] for start, end in pairwise(starts))
        with formatter.section(words.text("Start with these")):
            formatter.write_dl([(n, self.commands[n].get_short_help_str(999)) for n in first])
        with formatter.section(words.text("More, each with its own --help")):
            rows = [(purposes[group[0]], ", ".join(group)) for group in rest]
            room = max(width(purpose) for purpose, _ in rows) + 2
            for purpose, listed in rows:
                formatter.write(f"  {pad(purpose, room)}{listed}\n")


@click.group(
    cls=_Commands,
    commands=SUBCOMMANDS,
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

    With no command, it shows what to practise today.
    """
    context = click.get_current_context()
    return Status.PASSED if context.invoked_subcommand else context.invoke(SUBCOMMANDS["today"])
