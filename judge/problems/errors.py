"""Errors that carry finished English. They give way to the types in `messages/`."""

from collections.abc import Iterable
from pathlib import Path

from judge.messages import errors


class OldInputError(errors.InputError):
    CAUSE = "{said}"
    REMEDY = "{advised}"

    def __init__(
        self, cause: str, remedy: str, path: Path | None = None, line: int | None = None
    ) -> None:
        self._words = {"said": cause, "advised": remedy}
        self.at(path, line)

    def fields(self) -> dict[str, str]:
        return self._words


class OldProblemError(OldInputError, errors.ProblemError):
    __init__ = OldInputError.__init__


class OldMissingToolError(OldInputError, errors.MissingToolError):
    __init__ = OldInputError.__init__


def excerpt(text: str, room: int = 40) -> str:
    """The user's text, short enough to quote in an error."""
    return f"`{text}`" if len(text) <= room else f"`{text[: room - 3]}...`"


def did_you_mean(word: str, choices: Iterable[str], otherwise: str) -> str:
    from difflib import get_close_matches

    close = get_close_matches(word[:100].lower(), list(choices), n=1)
    return f"Did you mean `{close[0]}`?" if close else otherwise
