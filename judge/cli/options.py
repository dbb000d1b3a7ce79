"""Options and arguments that several commands share."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from judge.languages.names import ALIASES, LANGUAGES
from judge.messages.errors import InputError
from judge.messages.wording import ENGLISH, Wording
from judge.problems.model import MOST_LIMITS


def wording() -> Wording:
    """Returns the wording of the command that is being parsed."""
    screen = click.get_current_context().obj
    return ENGLISH if screen is None or screen.as_json else screen.words


def target_words(target: str, problem: str | None) -> list[str]:
    """Returns the words that name the same solution in another command."""
    return [target, "-p", problem] if problem else [target]


def complete_problem(_context: click.Context, _param: click.Parameter, typed: str) -> list[str]:
    from judge.workspace.catalog import Catalog

    try:
        return [each.name for each in Catalog(Path.cwd()).entries if each.name.startswith(typed)]
    except InputError:
        return []


def complete_target(context: click.Context, param: click.Parameter, typed: str) -> list[Any]:
    from click.shell_completion import CompletionItem

    return complete_problem(context, param, typed) or [CompletionItem(typed, type="file")]


def _find_interpreter(_context: click.Context, _param: Any, given: str | None) -> str | None:
    if given is None:
        return None
    import shutil

    found = shutil.which(os.path.expanduser(given))
    if found is None:
        raise click.BadParameter(
            wording().text(
                "{given!r} is not a program. Give the path of a Python 3.8+.", given=given
            )
        )
    return os.path.abspath(found)  # Links stay: a virtual environment is known by its link.


class Limit(click.FloatRange):
    def __init__(self, most: float) -> None:
        super().__init__(0, most, min_open=True)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if number != number:  # NaN passes the check of the range.
            self.fail(wording().text("{given!r} is not a number.", given=value), param, ctx)
        return number


def _language_named(given: str | None, more: tuple[str, ...] = ()) -> str | None:
    name = given and ALIASES.get(given.lower(), given.lower())
    if name not in (None, *LANGUAGES, *more):
        raise click.BadParameter(
            wording().text("choose from {names:list}.", names=[*LANGUAGES, *more])
        )
    return name


def lang_option(*more: str, help: str) -> Callable[[Any], Any]:
    return click.option(
        "--lang",
        "language",
        metavar="|".join([*LANGUAGES, *more]),
        callback=lambda _context, _param, given: _language_named(given, more),
        help=help,
    )


language_argument = click.argument(
    "language",
    metavar="[NAME]",
    required=False,
    callback=lambda _context, _param, given: _language_named(given),
    shell_complete=lambda _context, _param, typed: [n for n in LANGUAGES if n.startswith(typed)],
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
problem_argument = click.argument("query", metavar="PROBLEM", shell_complete=complete_problem)
target_argument = click.argument("target", shell_complete=complete_target)
no_sandbox_option = click.option(
    "--no-sandbox",
    is_flag=True,
    help="Let solutions use your files and the network. The limits still hold.",
)
run_all_option = click.option(
    "--run-all", "runs_all", is_flag=True, help="Wait for every case, even after a timeout."
)
reference_option = click.option(
    "--reference",
    "wants_reference",
    is_flag=True,
    help="Let a problem mean its reference solution, rather than your attempt.",
)
seed_option = click.option(
    "--seed", metavar="N", type=int, help="The same seed gives the same inputs."
)
save_option = click.option(
    "--save", "saves", is_flag=True, help="Add the counter-example to the problem's cases."
)
level_option = click.option(
    "--level", "levels", metavar="N", type=int, multiple=True, help="Only this level. Repeatable."
)
tag_option = click.option(
    "--tag", "tags", metavar="TAG", multiple=True, help="Only this tag. Repeatable."
)
problem_option = click.option(
    "-p",
    "--problem",
    metavar="PROBLEM",
    shell_complete=complete_problem,
    help="The file's problem, if its name does not tell.",
)
python_option = click.option(
    "--python",
    metavar="PATH",
    callback=_find_interpreter,
    help="The interpreter for Python solutions (3.8 or later).",
)
time_limit_option = click.option(
    "--time-limit",
    metavar="SECONDS",
    type=Limit(MOST_LIMITS.seconds),
    help="Replaces the problem's time limits.",
)
memory_limit_option = click.option(
    "--memory-limit",
    metavar="MB",
    type=Limit(MOST_LIMITS.megabytes),
    help="Replaces the problem's memory limits.",
)
jobs_option = click.option(
    "-j",
    "--jobs",
    metavar="N",
    type=click.IntRange(1, 64),
    help="Cases to run at once. Default: one for each core, up to 4.",
)
