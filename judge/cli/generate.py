"""judge generate"""

from functools import partial
from typing import Any

import click

from judge.app.context import Context
from judge.app.status import Status
from judge.cli import options
from judge.cli.command import with_context
from judge.cli.screen import Screen

_MOST_COUNT = 10_000


def _size(context: click.Context, param: click.Parameter, text: str | None) -> int | str | None:
    if text is None or text.lower() == "max":
        return text and "max"
    digits = text.replace(",", "")
    if not (digits.isdecimal() and len(digits) < 20):
        raise click.BadParameter(options.wording().text("write a whole number, or max."))
    return int(digits)


@click.command()
@options.problem_argument
@click.option(
    "--count",
    metavar="N",
    type=click.IntRange(1, _MOST_COUNT),
    help="How many. Default: 3, or 1 of the largest size.",
)
@click.option("--size", metavar="N|max", callback=_size, help="Their lengths. Default: small.")
@options.seed_option
@click.option("--family", metavar="NAME", help="The kind of input. Default: each in turn.")
@click.option("--expected", "has_answers", is_flag=True, help="Add the reference's answers.")
@options.json_option
@with_context
def generate(
    context: Context, screen: Screen, query: str, size: int | str | None, **more: Any
) -> Status:
    """Print legal inputs, ready for the site's own test-case box."""
    from judge.app.generate import GenerateRequest, generate
    from judge.report.documents.generate import generated_document
    from judge.report.generated import show_generated
    from judge.report.stress import show_search

    length = size if isinstance(size, int) else None
    request = GenerateRequest(problem=query, size=length, is_largest=size == "max", **more)
    # Warnings go beside the errors, so that the output can be piped.
    output, screen.console = screen.console, screen.errors
    made = screen.follow(generate(context, request), partial(show_search, console=screen.errors))
    if not screen.as_json:
        show_generated(made, output)
    screen.document(generated_document, made)
    return Status.PASSED
