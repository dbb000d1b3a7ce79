"""How a use case ended. The numbers are the command's exit statuses."""

import os
from collections.abc import Sequence
from enum import IntEnum
from typing import TYPE_CHECKING

from judge.messages.command_line import JudgeFailed
from judge.messages.errors import InputError, ProblemError

if TYPE_CHECKING:
    from judge.grading.verdicts import Result


class Status(IntEnum):
    """Where several apply, the highest does."""

    PASSED = 0
    FAILED = 1
    #: Also a stress test that was inconclusive.
    BAD_INPUT = 2
    JUDGE_FAILED = 3
    INTERRUPTED = 130


def status_of(result: "Result | None") -> Status:
    """Returns the status that a verdict leads to. A test with none has not passed."""
    if result and result.passed:
        return Status.PASSED
    return Status.JUDGE_FAILED if result and result.verdict.name == "JE" else Status.FAILED


def status_of_error(error: InputError) -> Status:
    return Status.JUDGE_FAILED if isinstance(error, ProblemError) else Status.BAD_INPUT


def error_for_bug(bug: Exception) -> InputError:
    """Returns the error that reports a bug in the judge. With JUDGE_DEBUG, raises the bug."""
    if os.environ.get("JUDGE_DEBUG"):
        raise bug
    return JudgeFailed(repr(bug))


def status_after(errors: Sequence[InputError]) -> Status:
    """Returns the status of work that went on past these errors."""
    return Status.BAD_INPUT if errors else Status.PASSED
