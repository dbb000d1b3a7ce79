"""Checks problem files."""

from collections.abc import Sequence
from dataclasses import dataclass

from judge.app.context import Context
from judge.app.events import Event, Events
from judge.messages.errors import InputError
from judge.messages.workspace import NothingToCheck
from judge.problems.model import Problem


class ProblemChecked(Event):
    """A problem file was checked, and has no errors."""

    problem: Problem
    has_reference: bool


@dataclass(frozen=True, kw_only=True)
class CheckReport:
    sound: list[Problem]
    errors: list[InputError]


def check(context: Context, queries: Sequence[str]) -> Events[CheckReport]:
    """Finds the faults of problem files, without running a solution."""
    from judge.generating.soundness import faults_of  # A listing loads this module too.

    catalog = context.catalog
    entries = [catalog.find(query) for query in queries] or catalog.default_entries
    if not entries:
        raise NothingToCheck()
    sound: list[Problem] = []
    errors: list[InputError] = []
    for entry in entries:
        try:
            problem = context.whole_problem(entry)
        except InputError as error:
            errors.append(error)
            continue
        if faults := faults_of(problem):
            errors += faults
        else:
            sound.append(context.problem(entry))  # A running exam hides a part of it.
            yield ProblemChecked(sound[-1], bool(catalog.references(entry)))
    yield from errors
    return CheckReport(sound=sound, errors=errors)
