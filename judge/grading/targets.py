"""From what the user named to the solutions and problems that they mean."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from judge.grading.verdicts import Run
from judge.kinds.registry import read_problem
from judge.languages.language import Solution
from judge.languages.names import LANGUAGES
from judge.languages.registry import SOURCE_SUFFIXES, Languages, language_name
from judge.messages.errors import InputError, MissingToolError
from judge.problems.errors import (
    OldInputError,
)
from judge.problems.model import Problem
from judge.workspace.catalog import PROBLEM_SUFFIXES, Catalog, Entry

_NOT_SOLUTIONS = {"cases", "__pycache__", "node_modules", "venv"}


def references_of(entry: Entry, catalog: Catalog) -> dict[str, Path]:
    """By language, in order of preference."""
    found = {language_name(path): path for path in reversed(catalog.references(entry))}
    return {name: found[name] for name in LANGUAGES if name in found}


def reference_of(entry: Entry, catalog: Catalog, languages: Languages) -> Solution | None:
    """The first that can be run here."""
    missing = None
    for path in references_of(entry, catalog).values():
        try:
            return languages.read(path)
        except MissingToolError as error:
            missing = missing or error
    if missing:
        raise missing
    return None


def no_reference_error(entry: Entry, remedy: str) -> InputError:
    cause = f"there is no reference solution (solutions/{entry.name}.*)"
    return OldInputError(cause, remedy, entry.path)


class Subject(NamedTuple):
    """The one solution that a command is about."""

    entry: Entry
    problem: Problem
    solution: Solution
    reference: Solution | None


def find_subject(
    target: str, problem: str | None, catalog: Catalog, languages: Languages
) -> Subject:
    return subject_for(*locate(target, problem, catalog, languages), catalog, languages)


def locate(
    target: str, problem: str | None, catalog: Catalog, languages: Languages
) -> tuple[Entry, Solution]:
    """A problem stands for its attempt in practice/, or failing that, its reference."""
    if _is_solution_file(target):
        solution = languages.read(Path(target))
        entry = catalog.find(problem) if problem else _problem_told_by(solution.path, catalog)
    else:
        entry = catalog.find(target)
        paths = [path for path in catalog.attempts(entry) if language_name(path)]
        found = languages.read(paths[0]) if paths else reference_of(entry, catalog, languages)
        if found is None:
            cause = f"there is no attempt at {entry.name} in practice/"
            raise OldInputError(cause, f"Name your file, with `-p {entry.name}`.")
        solution = found
    return entry, solution


def latest_attempt(catalog: Catalog) -> Path:
    for path in catalog.attempts():
        if language_name(path):
            return path
    raise OldInputError("there is nothing in practice/", "Begin with `judge start PROBLEM`.")


def subject_for(
    entry: Entry, solution: Solution, catalog: Catalog, languages: Languages
) -> Subject:
    reference = reference_of(entry, catalog, languages)
    return Subject(entry, read_problem(entry.path), solution, reference)


def _is_solution_file(target: str) -> bool:
    path = Path(target)
    is_other_file = os.path.isfile(path) and path.suffix.lower() not in PROBLEM_SUFFIXES
    return is_other_file or language_name(path) is not None


def _problem_told_by(path: Path, catalog: Catalog) -> Entry:
    if entry := catalog.problem_of(path):
        return entry
    remedy = "Say which with `-p PROBLEM`. `judge list` shows what there is."
    raise OldInputError("the file's name does not tell its problem", remedy, path)


class Plan:
    """What to judge. One bad target is noted, and does not stop the others."""

    def __init__(self, catalog: Catalog, languages: Languages, lang: str | None = None) -> None:
        self._catalog = catalog
        self._languages = languages
        self._lang = lang
        self._problems: dict[Path, Problem | None] = {}
        self._planned: set[tuple[Path, str]] = set()
        self.runs: list[Run] = []
        self.errors: list[InputError] = []
        #: Files passed over, and why.
        self.skipped: list[tuple[Path, str]] = []
        #: Attempts at problems that were named, and so stand for their references.
        self.unjudged_attempts: list[Path] = []

    def add_targets(self, targets: tuple[str, ...], problem: str | None) -> None:
        entry = self._catalog.find(problem) if problem else None
        if not targets and entry:
            self._attempt(partial(self._add_problem, entry))
        elif not targets:
            for each in self._catalog.default_entries:
                self._attempt(partial(self._add_problem, each, optional=True))
        for target in targets:
            self._attempt(partial(self._add_target, target, entry))

    def _attempt(self, step: Callable[[], None]) -> None:
        try:
            step()
        except InputError as error:
            self.errors.append(error)

    def _add_target(self, target: str, entry: Entry | None) -> None:
        path = Path(target)
        if target and os.path.isdir(path):
            self._add_folder(path, entry)
        elif _is_solution_file(target):
            self._add_file(path, entry)
        else:
            named = self._catalog.find(target)
            self._add_problem(named)
            self.unjudged_attempts += self._catalog.attempts(named)[:1]

    def _add_problem(self, entry: Entry, optional: bool = False) -> None:
        references = references_of(entry, self._catalog)
        paths = [path for name, path in references.items() if self._lang in (None, "all", name)]
        for path in paths:
            may_skip = optional or len(paths) > 1
            if self._add_file(path, entry, may_skip) and self._lang is None:
                break
        if not paths and self._problem(entry):
            if not optional:
                remedy = f"Write it, or judge a file: `judge run FILE -p {entry.name}`."
                raise no_reference_error(entry, remedy)
            self.skipped.append((entry.path, "no reference in solutions/"))

    def _add_folder(self, folder: Path, entry: Entry | None) -> None:
        files = []
        for parent, folders, names in os.walk(folder):
            folders[:] = [name for name in folders if name[0] != "." and name not in _NOT_SOLUTIONS]
            files += [Path(parent, name) for name in names if name[0] != "."]
        files = sorted(path for path in files if path.suffix.lower() in SOURCE_SUFFIXES)
        if not files:
            raise OldInputError("there are no solutions in this folder", "Name another.", folder)
        for path in files:
            self._attempt(partial(self._add_found_file, path, entry))

    def _add_found_file(self, path: Path, entry: Entry | None) -> None:
        if not language_name(path):
            self.skipped.append((path, "a language that is not judged"))
        elif self._lang not in (None, "all", language_name(path)):
            return
        elif entry := entry or self._catalog.problem_of(path):
            self._add_file(path, entry, may_skip=True)
        else:
            self.skipped.append((path, "no problem of that name or id"))

    def _add_file(self, path: Path, entry: Entry | None, may_skip: bool = False) -> bool:
        """False if it was skipped, for want of a toolchain."""
        try:
            solution = self._languages.read(path)
        except MissingToolError as error:
            if not may_skip:
                raise
            self.skipped.append((path, f"{error.cause}. {error.remedy}"))
            return False
        entry = entry or _problem_told_by(path, self._catalog)
        problem, key = self._problem(entry), (entry.path, os.path.abspath(path))
        if problem and key not in self._planned:
            self._planned.add(key)
            if not problem.cases:
                raise problem.no_cases_error()
            self.runs.append(Run(problem, solution, problem.cases))
        return True

    def _problem(self, entry: Entry) -> Problem | None:
        """Each file is read once, and so its error is reported once."""
        if entry.path not in self._problems:
            self._problems[entry.path] = None
            self._problems[entry.path] = read_problem(entry.path)
        return self._problems[entry.path]
