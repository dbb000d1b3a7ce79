"""Finds the problems that the learner is in the middle of."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from judge.app.browse import Listed
from judge.app.context import Context
from judge.app.subject import all_attempts
from judge.app.unwritten import is_unwritten
from judge.languages.registry import MOST_SOURCE_BYTES, language_name
from judge.messages.errors import InputError
from judge.practice.planning.experience import checksum
from judge.problems.text import read_text

#: An unsolved attempt that is older than this, and not the last one saved, has been left.
_SECONDS_IN_PROGRESS = 24 * 3600


class InProgress(NamedTuple):
    listed: Listed
    path: Path
    is_review: bool
    #: The score of the attempt's last submission, if any, and whether the file has changed since.
    score: float | None
    is_edited: bool


def in_progress(context: Context, problems: Mapping[str, Listed], now: float) -> list[InProgress]:
    """Returns every open review, and the unfinished attempt that was saved last."""
    found: dict[str, InProgress] = {}
    is_looking = True
    for place, path in enumerate(all_attempts(context)):
        with suppress(InputError, OSError):
            is_recent = place == 0 or now - path.stat().st_mtime < _SECONDS_IN_PROGRESS
            if not ((is_looking and is_recent) or context.reviews):
                break
            entry = context.catalog.problem_of(path)
            if entry is None or entry.name not in problems or entry.name in found:
                continue
            attempt = _attempt(context, problems[entry.name], path)
            if attempt.is_review or (is_looking and is_recent and _is_unfinished(attempt)):
                found[entry.name] = attempt
                is_looking = is_looking and attempt.is_review
    return list(found.values())


def _attempt(context: Context, listed: Listed, path: Path) -> InProgress:
    is_review = listed.entry.key in context.reviews
    experience, source = listed.experience, read_text(path, MOST_SOURCE_BYTES).text
    if experience is None or is_review:
        return InProgress(listed, path, is_review, None, False)
    is_edited = experience.latest_checksum != checksum(source) and not is_unwritten(
        context, listed.entry, language_name(path) or "", source
    )
    return InProgress(listed, path, is_review, experience.latest_score, is_edited)


def _is_unfinished(attempt: InProgress) -> bool:
    """Tells whether there is more to do. A problem with no hidden tests ends at its examples."""
    experience, has_hidden_tests = attempt.listed.experience, bool(attempt.listed.entry.original)
    if experience is None:
        return True
    return not experience.is_solved and (has_hidden_tests or experience.best_score < 100)
