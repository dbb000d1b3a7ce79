"""From what the user named to the solutions and problems that they mean."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from judge.grading.verdicts import Run
from judge.languages.language import Language, Solution
from judge.languages.registry import SOURCE_SUFFIXES, language_of, read_solution
from judge.problems.catalog import PROBLEM_SUFFIXES, Catalog, Entry
from judge.problems.errors import InputError
from judge.problems.model import Problem
from judge.problems.reader import read_problem

_NOT_SOLUTIONS = {"cases", "__pycache__", "node_modules", "venv"}


def references_of(entry: Entry, catalog: Catalog, languages: list[Language]) -> list[Path]:
    """One in each language that has one, in the order of `languages`."""
    paths = catalog.references(entry)
    found = ([path for path in paths if language_of(path, [each])] for each in languages)
    return [in_language[0] for in_language in found if in_language]


def no_reference_error(entry: Entry, remedy: str) -> InputError:
    cause = f"there is no reference solution (solutions/{entry.name}.py)"
    return InputError(cause, remedy, entry.path)


class Subject(NamedTuple):
    """The one solution that a command is about."""

    entry: Entry
    problem: Problem
    solution: Solution
    #: Preferably in the solution's language.
    reference: Solution | None


def find_subject(
    target: str, problem: str | None, catalog: Catalog, languages: list[Language]
) -> Subject:
    return subject_for(*locate(target, problem, catalog, languages), catalog, languages)


def locate(
    target: str, problem: str | None, catalog: Catalog, languages: list[Language]
) -> tuple[Entry, Solution]:
    """A problem stands for its attempt in practice/, or failing that, its reference."""
    if _is_solution_file(target, languages):
        solution = read_solution(Path(target), languages)
        entry = catalog.find(problem) if problem else _problem_told_by(solution.path, catalog)
    else:
        entry = catalog.find(target)
        paths = [path for path in catalog.attempts(entry) if language_of(path, languages)]
        if not (paths := paths or references_of(entry, catalog, languages)):
            cause = f"there is no attempt at {entry.name} in practice/"
            raise InputError(cause, f"Name your file, with `-p {entry.name}`.")
        solution = read_solution(paths[0], languages)
    return entry, solution


def latest_attempt(catalog: Catalog, languages: list[Language]) -> Path:
    for path in catalog.attempts():
        if language_of(path, languages):
            return path
    raise InputError("there is nothing in practice/", "Begin with `judge start PROBLEM`.")


def subject_for(
    entry: Entry, solution: Solution, catalog: Catalog, languages: list[Language]
) -> Subject:
    references = references_of(entry, catalog, [solution.language, *languages])
    reference = read_solution(references[0], languages) if references else None
    return Subject(entry, read_problem(entry.path), solution, reference)


def _is_solution_file(target: str, languages: list[Language]) -> bool:
    path = Path(target)
    is_other_file = os.path.isfile(path) and path.suffix.lower() not in PROBLEM_SUFFIXES
    return is_other_file or language_of(path, languages) is not None


def _problem_told_by(path: Path, catalog: Catalog) -> Entry:
    if entry := catalog.problem_of(path):
        return entry
    remedy = "Say which with `-p PROBLEM`. `judge list` shows what there is."
    raise InputError("the file's name does not tell its problem", remedy, path)


class Plan:
    """What to judge. One bad target is noted, and does not stop the others."""

    def __init__(
        self, catalog: Catalog, languages: list[Language], every_reference: bool = False
    ) -> None:
        self._catalog = catalog
        self._languages = languages
        self._every_reference = every_reference
        self._problems: dict[Path, Problem | None] = {}
        self._planned: set[tuple[Path, str]] = set()
        self.runs: list[Run] = []
        self.errors: list[InputError] = []
        #: Files passed over, and why.
        self.skipped: list[tuple[Path, str]] = []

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
        elif _is_solution_file(target, self._languages):
            self._add_file(path, entry)
        else:
            self._add_problem(self._catalog.find(target))

    def _add_problem(self, entry: Entry, optional: bool = False) -> None:
        references = references_of(entry, self._catalog, self._languages)
        for path in references if self._every_reference else references[:1]:
            self._add_file(path, entry)
        if not references and self._problem(entry):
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
            raise InputError("there are no solutions in this folder", "Name another.", folder)
        for path in files:
            self._attempt(partial(self._add_found_file, path, entry))

    def _add_found_file(self, path: Path, entry: Entry | None) -> None:
        if not language_of(path, self._languages):
            self.skipped.append((path, "a language that is not judged"))
        elif entry := entry or self._catalog.problem_of(path):
            self._add_file(path, entry)
        else:
            self.skipped.append((path, "no problem of that name or id"))

    def _add_file(self, path: Path, entry: Entry | None) -> None:
        solution = read_solution(path, self._languages)
        entry = entry or _problem_told_by(path, self._catalog)
        problem, key = self._problem(entry), (entry.path, os.path.abspath(path))
        if problem and key not in self._planned:
            self._planned.add(key)
            if not problem.cases:
                raise problem.no_cases_error()
            self.runs.append(Run(problem, solution, problem.cases))

    def _problem(self, entry: Entry) -> Problem | None:
        """Each file is read once, and so its error is reported once."""
        if entry.path not in self._problems:
            self._problems[entry.path] = None
            self._problems[entry.path] = read_problem(entry.path)
        return self._problems[entry.path]
