"""Makes the file that a user solves a problem in."""

import time
from contextlib import suppress
from pathlib import Path

from judge.app.context import Context
from judge.app.events import Event, Events
from judge.app.history import last_submission
from judge.kinds.registry import kind_of, require_language
from judge.languages.names import suffix_of
from judge.languages.registry import language_name
from judge.messages.errors import InputError
from judge.messages.trusting import BruteForceAdvice, WriteTheBruteForce
from judge.practice.history import Submission
from judge.practice.starter import starter_for
from judge.practice.starts import note_start
from judge.problems.model import Problem
from judge.problems.text import write_atomically
from judge.workspace.places import ATTEMPTS, BRUTE, EXAMS
from judge.workspace.shelf import Entry


class Statement(Event):
    """The problem to read, with only its examples for cases."""

    entry: Entry
    problem: Problem
    starter: str


class AttemptReady(Event):
    problem: Problem
    path: Path
    #: False if the file was there already, and so was left as it is.
    is_new: bool


class FailedBefore(Event):
    """The problem's last submission lost points, and the new attempt does not hold its code."""

    number: int
    score: float


_MOST_EXAMPLES = 4


def start(context: Context, query: str, language: str | None = None) -> Events[AttemptReady]:
    entry = context.catalog.find(query)
    problem = context.problem(entry)
    ready = make_attempt(context, entry, language)
    shortened = problem._replace(cases=problem.examples[:_MOST_EXAMPLES], own_cases=())
    language = language_name(ready.path) or ""
    yield Statement(entry, shortened, starter_for(problem, context.languages[language]))
    yield ready
    if ready.is_new and (last := unfinished_submission(context, entry, ready.path)):
        yield FailedBefore(last.id, last.total)
    return ready


def unfinished_submission(context: Context, entry: Entry, attempt: Path) -> Submission | None:
    """Returns the last submission if it lost points, except in an exam or a review."""
    with suppress(InputError):  # A history that fails stops no one's work.
        last = last_submission(context, entry) if attempt.parent.name == ATTEMPTS else None
        if last and last.is_scored and last.total < 100:
            return last
    return None


def start_brute_force(context: Context, query: str, language: str | None = None) -> Events[Path]:
    entry = context.catalog.find(query)
    path = make_attempt(context, entry, language, is_brute_force=True).path
    yield BruteForceAdvice()
    yield WriteTheBruteForce(["stress", entry.name, "--against", path], path)
    return path


def make_attempt(
    context: Context, entry: Entry, language: str | None = None, is_brute_force: bool = False
) -> AttemptReady:
    """Writes the starter where the problem is solved, unless the user's file is there already."""
    problem, catalog = context.problem(entry), context.catalog
    folder = catalog.attempts_folder(entry)
    is_in_exam = folder.parent.name == EXAMS
    if context.exam and is_in_exam:
        language = language or context.exam.language
    elif review := context.reviews.get(entry.key):
        language = language or review.language
    language = starter_language(problem, language)
    catalog.make_workspace()
    if is_brute_force:
        path = catalog.root / ATTEMPTS / f"{entry.name}{BRUTE}{suffix_of(language)}"
    else:
        begun = (each for each in catalog.attempts(entry) if language_name(each) == language)
        path = next(begun, folder / f"{entry.name}{suffix_of(language)}")
    is_new = not (path.exists() or path.is_symlink())
    if is_new:
        write_atomically(path, starter_for(problem, context.languages[language]).encode())
        if not (is_brute_force or is_in_exam):  # An exam's problems all begin at once.
            note_that_it_began(context, entry)
    return AttemptReady(problem, path, is_new)


def starter_language(problem: Problem, wished: str | None) -> str:
    """Returns the language to begin a problem in, or raises an error if the wish does not fit.

    An SQL problem has one language, so it takes no notice of the one that an exam asks for.
    """
    choices = kind_of(problem).languages
    language = wished if wished and len(choices) > 1 else choices[0]
    require_language(problem, language)
    return language


def note_that_it_began(context: Context, entry: Entry) -> None:
    """Records the moment from which a solve is timed. A history that fails stops no one's work."""
    if isinstance(entry.key, int):
        with suppress(InputError):
            note_start(context.catalog.root, entry.key, time.time())
