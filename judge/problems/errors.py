"""The one error that users are meant to read."""

from collections.abc import Iterable
from pathlib import Path


class InputError(Exception):
    """Something that the user gave cannot be used: why, what to do, and where."""

    def __init__(
        self, cause: str, remedy: str, path: Path | None = None, line: int | None = None
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.remedy = remedy
        self.path = path
        self.line = line


class ProblemError(InputError):
    """The problem's own code, or a solution that it trusts, failed."""


class MissingToolError(InputError):
    """A compiler or a runtime is not installed."""


def excerpt(text: str, room: int = 40) -> str:
    """The user's text, short enough to quote in an error."""
    return f"`{text}`" if len(text) <= room else f"`{text[: room - 3]}...`"


def did_you_mean(word: str, choices: Iterable[str], otherwise: str) -> str:
    from difflib import get_close_matches

    close = get_close_matches(word[:100].lower(), list(choices), n=1)
    return f"Did you mean `{close[0]}`?" if close else otherwise
