"""Exit statuses, and the one way that a command reports bad input."""

from collections.abc import Callable
from enum import IntEnum
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from judge.messages.errors import InputError, ProblemError
from judge.report.console import Console

if TYPE_CHECKING:
    from judge.grading.verdicts import Result


class Status(IntEnum):
    """Where several apply, the highest does."""

    PASSED = 0
    FAILED = 1
    BAD_INPUT = 2
    JUDGE_FAILED = 3
    INTERRUPTED = 130


def status_of(result: "Result") -> Status:
    return {"AC": Status.PASSED, "JE": Status.JUDGE_FAILED}.get(result.verdict.name, Status.FAILED)


def show_errors(errors: list[InputError]) -> Status:
    for error in errors:
        Console(errors=True).error(error)
    return Status.BAD_INPUT if errors else Status.PASSED


def print_json(document: dict[str, Any]) -> None:
    from judge.report.documents import dumps

    click.echo(dumps(document))


def reporting_errors(command: Callable[..., Status]) -> Callable[..., Status]:
    @wraps(command)
    def guarded(**options: Any) -> Status:
        try:
            return command(**options)
        except InputError as error:
            if options.get("as_json"):
                from judge.report.documents import errors_document

                print_json({"ok": False, **errors_document([error])})
            status = show_errors([error])
            return Status.JUDGE_FAILED if isinstance(error, ProblemError) else status

    return guarded
