"""Gives a library problem's hints and its guide, and records in the history that they were seen."""

import time
from typing import NamedTuple

from judge.app.context import Context
from judge.app.exam_rules import ExamSecrets
from judge.app.records import recorded_submissions
from judge.app.subject import attempts_at, by_language
from judge.languages.registry import language_name
from judge.messages.teaching import NoGuide
from judge.practice.help_opened import GUIDE, HelpOpened, note_opened, opened_between, read_openings
from judge.practice.standing import Standing
from judge.teaching.guides import Guide, full_text, guide_of
from judge.teaching.mistakes import mistakes_of
from judge.workspace.shelf import Entry


class Hints(NamedTuple):
    #: Those that have been opened so far, in order. Each is Markdown.
    opened: list[str]
    total: int


class OpenedGuide(NamedTuple):
    #: In Markdown.
    text: str
    #: The reference solution's source.
    reference: str


def hints_so_far(context: Context, entry: Entry, language: str) -> Hints:
    hints = _guide(context, entry, language).hints
    return Hints(hints[: _opened(context, entry).hints], len(hints))


def open_hints(context: Context, entry: Entry, language: str, count: int | None = None) -> Hints:
    """Opens the first `count` hints, or with no count, one more than were open."""
    before = hints_so_far(context, entry, language)
    count = min(count or len(before.opened) + 1, before.total)
    _note(context, entry, list(range(len(before.opened) + 1, count + 1)))
    return hints_so_far(context, entry, language)


def would_spoil(context: Context, entry: Entry, language: str) -> bool:
    """Tells whether the guide would give away an unsolved problem, or one in review."""
    _guide(context, entry, language)  # This raises an error if no guide can be shown.
    if _opened(context, entry).guide:
        return False
    made = recorded_submissions(context, [entry.key])
    return entry.key in context.reviews or all(
        each.standing is not Standing.SOLVED for each in made
    )


def open_guide(context: Context, entry: Entry, language: str) -> OpenedGuide:
    """Returns the guide, with the reference in the attempt's language if there is such a one."""
    guide = _guide(context, entry, language)
    references = by_language(context.catalog.references(entry))
    used = (language_name(path) for path in attempts_at(context, entry)[:1])
    path = references.get(next(used, None) or "") or next(iter(references.values()))
    _note(context, entry, [GUIDE])
    text = full_text(guide, mistakes_of(entry.library_name or ""), language)
    return OpenedGuide(text, path.read_text("utf-8"))


def _opened(context: Context, entry: Entry) -> HelpOpened:
    """Returns the help that is open. A review begins with none."""
    review, openings = context.reviews.get(entry.key), read_openings(context.catalog.root)
    return opened_between(openings.get(entry.key, []), review.started if review else 0)


def _guide(context: Context, entry: Entry, language: str) -> Guide:
    ExamSecrets(context).guard(entry=entry)
    if guide := entry.library_name and guide_of(entry.library_name, language):
        return guide
    raise NoGuide(entry.name)


def _note(context: Context, entry: Entry, numbers: list[int]) -> None:
    if numbers and isinstance(entry.key, int):
        context.catalog.make_workspace()
        note_opened(context.catalog.root, entry.key, numbers, time.time())
