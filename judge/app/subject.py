"""Finds the solution and the problem that a command's target refers to."""

from collections.abc import Sequence
from filecmp import cmp
from pathlib import Path
from typing import NamedTuple

from judge.app.context import Context
from judge.app.events import Event
from judge.kinds.registry import require_language
from judge.languages.language import Solution
from judge.languages.names import LANGUAGES, SUFFIXES
from judge.languages.registry import language_name
from judge.messages.errors import InputError, MissingToolError
from judge.messages.workspace import MayMeanTheLibrarys, NoAttempt, NoReference
from judge.problems.model import Problem
from judge.workspace.holdings import last_saved_first
from judge.workspace.shelf import Entry
from judge.workspace.targets import file_named, files_in, folder_named, problem_of_file


class Subject(NamedTuple):
    """A solution, and the problem to judge it on."""

    entry: Entry
    problem: Problem
    solution: Solution


class Began(Event):
    """Work on one solution has begun."""

    subject: Subject
    #: Whether the solution is the problem's own reference.
    is_reference: bool
    #: The solution that it is compared with, where the user may choose that.
    against: Path | None = None


def began(context: Context, subject: Subject, against: Path | None = None) -> Began:
    return Began(subject, is_reference(context, subject), against)


def is_reference(context: Context, subject: Subject) -> bool:
    """Tells whether the solution is the problem's reference, or a copy of it in solutions/."""
    catalog, path = context.catalog, subject.solution.path
    references = catalog.references(subject.entry)
    is_kept = path in catalog.solutions(subject.entry)
    return path in references or (is_kept and any(cmp(path, each, False) for each in references))


def is_library_reference(context: Context, subject: Subject) -> bool:
    """Tells whether the solution is a library problem's reference, and so not the user's work."""
    return subject.entry.original is not None and is_reference(context, subject)


def names_several(context: Context, targets: Sequence[str]) -> bool:
    """Tells whether the targets may stand for more than one solution, as a folder does."""
    if len(targets) != 1:
        return True
    folder = folder_named(context.catalog, targets[0])
    return bool(folder and files_in(folder, SUFFIXES))


def find_subject(
    context: Context, target: str, problem: str | None, wants_reference: bool = False
) -> Subject:
    entry, solution = locate(context, target, problem, wants_reference)
    require_language(context.problem(entry), solution.language.name, solution.path)
    return Subject(entry, context.problem(entry), solution)


def locate(
    context: Context, target: str, problem: str | None, wants_reference: bool = False
) -> tuple[Entry, Solution]:
    """Returns what a target means. A problem stands for its attempt, or else its reference."""
    catalog = context.catalog
    if path := file_named(catalog, target, SUFFIXES):
        solution = context.languages.read(path)
        return catalog.find(problem) if problem else problem_of_file(catalog, path), solution
    entry = catalog.find(target, is_begun=not wants_reference)
    if paths := [] if wants_reference else attempts_at(context, entry):
        return entry, context.languages.read(paths[0])
    files = catalog.references(entry) if wants_reference else catalog.solutions(entry)
    if found := _first_runnable(context, files):
        return entry, found
    error = NoReference(entry.name).at(entry.path) if wants_reference else NoAttempt(entry.name)
    raise missing_solution_error(context, entry, error)


def missing_solution_error(context: Context, entry: Entry, error: InputError) -> InputError:
    """Returns the error for a missing solution, with advice if a library problem may be meant.

    A fault in the problem's file is raised instead, since it may be the cause.
    """
    signature = context.problem(entry).signature
    shipped = None if entry.original else context.catalog.in_library(entry.name)
    if shipped and (set(signature.params) == shipped.parameters or not signature.named):
        return error.advising(MayMeanTheLibrarys(entry.path, shipped.title))
    return error


def attempts_at(context: Context, entry: Entry) -> list[Path]:
    """Returns a problem's attempts in languages that are judged, the last saved first."""
    return [path for path in context.catalog.attempts(entry) if language_name(path)]


def all_attempts(context: Context) -> list[Path]:
    """Returns the files in which problems are being solved, the last saved first.

    While an exam or a review is open, its attempts stand in for the earlier ones at its problems.
    """
    catalog, found = context.catalog, context.catalog.practice_files()
    keys = dict.fromkeys([*(context.exam.keys if context.exam else []), *context.reviews])
    for entry in filter(None, map(catalog.with_key, keys)):
        earlier = catalog.practice_files(entry)
        found = [path for path in found if path not in earlier] + catalog.attempts(entry)
    return list(filter(language_name, last_saved_first(found)))


def by_language(paths: list[Path]) -> dict[str, Path]:
    """Returns the first file of each language, with the languages in order of preference."""
    found = {language_name(path): path for path in reversed(paths)}
    return {name: found[name] for name in LANGUAGES if name in found}


def reference_of(context: Context, entry: Entry) -> Solution | None:
    """Returns the first reference that can be run here. If none can, raises a MissingToolError."""
    return _first_runnable(context, context.catalog.references(entry))


def _first_runnable(context: Context, paths: list[Path]) -> Solution | None:
    missing = None
    for path in by_language(paths).values():
        try:
            return context.languages.read(path)
        except MissingToolError as error:
            missing = missing or error
    if missing:
        raise missing
    return None


def reference_if_runnable(context: Context, entry: Entry) -> Solution | None:
    """Returns the reference, for work that can do without it."""
    try:
        return reference_of(context, entry)
    except MissingToolError:
        return None
