"""Changes a problem file's cases, constraints or title: checked, locked and atomic."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from judge.kinds.registry import problem_from
from judge.messages import adding as say
from judge.messages.errors import InputError
from judge.messages.trusting import NoSuchRule
from judge.problems.document import Document
from judge.problems.model import Case, NewCase, Problem
from judge.problems.rule_writer import with_constraint, with_unread_line, without_unread_line
from judge.problems.text import MOST_PROBLEM_BYTES, TextFile, read_text, write_atomically
from judge.problems.writer import (
    additions_heading,
    with_case,
    with_case_changed,
    with_title,
    without_item,
)
from judge.workspace.places import lock_file

_LOCK_SECONDS = 60


class Appended(NamedTuple):
    case: Case
    #: False if the file already had this very case.
    is_new: bool


def append_case(path: Path, new: NewCase, original: Problem | None) -> Appended:
    """Adds a case to the user's file. For a library problem, `original`, that file may be new."""
    with locked(path):
        if original and not path.exists():
            file = TextFile(additions_heading(original) + "cases:\n")
        else:
            file = read_text(path, MOST_PROBLEM_BYTES)
        document = Document(file.text, path)
        before = problem_from(document, original)
        if duplicate := _duplicate_of(before, new, original):
            return Appended(duplicate, is_new=False)

        text = with_case(document, new, file.encoding)
        data = _encoded(file, text, path)
        added = _read_back(text, before, [*before.cases, new], original)[-1]
        write_atomically(path, data)
        return Appended(added, is_new=True)


def replace_case(
    path: Path, old: Case, new: NewCase | None, original: Problem | None = None
) -> None:
    """Gives a case another input and expected value, or with no new case, removes it."""
    with locked(path):
        file = read_text(path, MOST_PROBLEM_BYTES)
        document = Document(file.text, path)
        before = problem_from(document, original)
        # Not by name: a case that has none is named for its position, which may have changed.
        found = [(case.arguments, case.expected) for case in before.cases]
        if (old.arguments, old.expected) not in found:
            raise say.CaseIsGone(old.name).at(path)
        index = found.index((old.arguments, old.expected))
        earlier, later = before.cases[:index], before.cases[index + 1 :]
        if new is None:
            text = without_item(document, "cases", index)
        elif duplicate := _duplicate_of(before._replace(cases=earlier + later), new, original):
            raise say.SameAsAnotherCase(duplicate.name).at(path, duplicate.line)
        else:
            text = with_case_changed(document, index, new, file.encoding)
        _read_back(text, before, [*earlier, *([new] if new else []), *later], original)
        write_atomically(path, _encoded(file, text, path))


def add_constraint(path: Path, lines: list[str], settled: str | None) -> None:
    """Adds constraint lines, which stop being guesses.

    `settled` is a line of the page that they cover. Its `not understood` comment is dropped.
    """
    with locked(path):
        file = read_text(path, MOST_PROBLEM_BYTES)
        before = problem_from(Document(file.text, path))
        text = without_unread_line(file.text, settled) if settled else file.text
        for line in lines:
            text = with_constraint(Document(text, path), line, file.encoding)
        _check_constraints(text, before, [*(each.text for each in before.constraints), *lines])
        write_atomically(path, _encoded(file, text, path))


def remove_constraint(path: Path, line: str) -> None:
    with locked(path):
        file = read_text(path, MOST_PROBLEM_BYTES)
        document = Document(file.text, path)
        before = problem_from(document)
        lines = [each.text for each in before.constraints]
        if line not in lines:
            raise NoSuchRule(line).suggesting(line, lines).at(path)
        text = without_item(document, "constraints", lines.index(line))
        lines.remove(line)
        _check_constraints(text, before, lines)
        write_atomically(path, _encoded(file, text, path))


def add_unread_line(path: Path, line: str) -> None:
    """Adds a `not understood` comment, unless the file has it already."""
    with locked(path):
        file = read_text(path, MOST_PROBLEM_BYTES)
        document = Document(file.text, path)
        before = problem_from(document)
        if line not in before.not_understood:
            text = with_unread_line(document, line)
            _read_back(text, before, [*before.cases], None)
            write_atomically(path, _encoded(file, text, path))


def retitle(path: Path, title: str) -> None:
    with locked(path):
        file = read_text(path, MOST_PROBLEM_BYTES)
        document = Document(file.text, path)
        before = problem_from(document)
        text = with_title(document, title, file.encoding)
        _read_back(text, before, [*before.cases], None)
        write_atomically(path, _encoded(file, text, path))


def _check_constraints(text: str, before: Problem, wanted: list[str]) -> None:
    """Raises an error unless the edited text has these constraints, and the same cases."""
    _read_back(text, before, [*before.cases], None)
    if [each.text for each in problem_from(Document(text, before.path)).constraints] != wanted:
        raise say.WouldNotReadBack().at(before.path)


def _encoded(file: TextFile, text: str, path: Path) -> bytes:
    if len(data := file.encode(text)) > MOST_PROBLEM_BYTES:
        raise say.FileWouldBeTooLarge(MOST_PROBLEM_BYTES >> 20).at(path)
    return data


def _duplicate_of(problem: Problem, new: NewCase, original: Problem | None) -> Case | None:
    """Returns the existing case that equals the new one. Raises an error if one contradicts it."""
    for case in original.cases if original else ():
        if case.arguments == new.arguments:
            if case.expected == new.expected:
                return case._replace(line=0)
            raise say.ContradictsTheLibrary(case.name, case.expected)
        if case.name == new.name:
            raise say.CaseNameTaken(case.name)
    for case in problem.cases:
        if case.arguments == new.arguments:
            if case.expected == new.expected:
                return case
            raise say.ContradictsACase(case.name).at(problem.path, case.line)
    for case in problem.cases:
        if case.name == new.name:
            raise say.CaseNameTaken(case.name).at(problem.path, case.line)
    return None


def _read_back(
    text: str, before: Problem, meant: list[Case | NewCase], original: Problem | None
) -> list[Case]:
    """Parses the edited text and returns its cases. Raises an error unless they are as intended."""
    wanted = [(case.arguments, case.expected) for case in meant]
    try:
        cases = problem_from(Document(text, before.path), original).cases
    except InputError as error:
        raise say.WouldBreakTheFile(error).at(before.path) from error
    if [(case.arguments, case.expected) for case in cases] != wanted:
        raise say.WouldNotReadBack().at(before.path)
    return cases


@contextmanager
def locked(target: Path) -> Iterator[None]:
    """Holds the workspace's lock. The system drops it if its holder is killed."""
    from filelock import FileLock, Timeout

    path = lock_file(target)
    lock = FileLock(path, timeout=_LOCK_SECONDS)
    try:
        lock.acquire()
    except Timeout as error:
        raise say.FileIsLocked().at(target) from error
    except OSError as error:
        raise say.CannotLock(error.strerror).at(path.parent) from error
    try:
        yield
    finally:
        lock.release()
