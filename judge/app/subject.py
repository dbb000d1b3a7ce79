"""From what a user named to the solution and the problem that they mean."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from judge.app.context import Context
from judge.app.events import Event
from judge.kinds.registry import require_language
from judge.languages.language import Solution
from judge.languages.names import LANGUAGES, SUFFIXES
from judge.languages.registry import language_name
from judge.messages.errors import MissingToolError
from judge.messages.workspace import NoAttempt
from judge.problems.model import Problem
from judge.workspace.shelf import Entry
from judge.workspace.targets import file_named, files_in, folder_named, problem_told_by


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
    is_reference = subject.solution.path in context.catalog.references(subject.entry)
    return Began(subject, is_reference, against)


def names_several(context: Context, targets: Sequence[str]) -> bool:
    """Tells whether the targets may stand for more than one solution, as a folder does."""
    if len(targets) != 1:
        return True
    folder = folder_named(context.catalog, targets[0])
    return bool(folder and files_in(folder, SUFFIXES))


def find_subject(context: Context, target: str, problem: str | None) -> Subject:
    entry, solution = locate(context, target, problem)
    require_language(context.problem(entry), solution.language.name, solution.path)
    return Subject(entry, context.problem(entry), solution)


def locate(context: Context, target: str, problem: str | None) -> tuple[Entry, Solution]:
    """Returns what a target means. A problem stands for its attempt, or else its reference."""
    catalog = context.catalog
    if path := file_named(catalog, target, SUFFIXES):
        solution = context.languages.read(path)
        return catalog.find(problem) if problem else problem_told_by(catalog, path), solution
    entry = catalog.find(target, is_begun=True)
    paths = [path for path in catalog.attempts(entry) if language_name(path)]
    found = context.languages.read(paths[0]) if paths else reference_of(context, entry)
    if found is None:
        raise NoAttempt(entry.name)
    return entry, found


def references_of(context: Context, entry: Entry) -> dict[str, Path]:
    """Returns a problem's references by language, in order of preference."""
    found = {language_name(path): path for path in reversed(context.catalog.references(entry))}
    return {name: found[name] for name in LANGUAGES if name in found}


def reference_of(context: Context, entry: Entry) -> Solution | None:
    """Returns the first reference that can be run here. If none can, raises a MissingToolError."""
    missing = None
    for path in references_of(context, entry).values():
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
