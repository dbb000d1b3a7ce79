"""Adds a case to a problem file: checked, locked against other writers, and atomic."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from judge.kinds.registry import problem_from
from judge.messages import adding as say
from judge.messages.errors import InputError
from judge.problems.document import MOST_BYTES, Document
from judge.problems.model import Case, NewCase, Problem
from judge.problems.text import read_text, write_atomically
from judge.problems.writer import with_case
from judge.workspace.places import lock_file

_LOCK_SECONDS = 60


class Appended(NamedTuple):
    case: Case
    #: False if the file already had this very case.
    is_new: bool


def append_case(source: Path, target: Path, new: NewCase) -> Appended:
    """Adds the case to `target`, which starts as a copy of `source` if it does not exist yet."""
    with _locked(target):
        path = target if target.exists() else source
        file = read_text(path, MOST_BYTES)
        document = Document(file.text, path)
        before = problem_from(document)
        if twin := _twin(before, new):
            return Appended(twin, is_new=False)

        text = with_case(document, new, file.encoding)
        data = file.encode(text)
        if len(data) > MOST_BYTES:
            raise say.FileWouldBeTooLarge(MOST_BYTES >> 20).at(path)
        added = _read_back(text, before, new)
        hooks = target.with_suffix(".py")
        if path != target and before.hooks.source and not hooks.exists():
            write_atomically(hooks, before.hooks.path.read_bytes())
        write_atomically(target, data)
        return Appended(added, is_new=True)


def _twin(problem: Problem, new: NewCase) -> Case | None:
    for case in problem.cases:
        if case.arguments == new.arguments:
            if case.expected == new.expected:
                return case
            raise say.ContradictsACase(case.name).at(problem.path, case.line)
    for case in problem.cases:
        if case.name == new.name:
            raise say.CaseNameTaken(case.name).at(problem.path, case.line)
    return None


def _read_back(text: str, before: Problem, new: NewCase) -> Case:
    """Returns the new case, having proved that the text holds the old cases and then that one."""
    wanted = [(case.arguments, case.expected) for case in before.cases]
    wanted.append((new.arguments, new.expected))
    try:
        cases = problem_from(Document(text, before.path)).cases
    except InputError as error:
        raise say.WouldBreakTheFile(error).at(before.path) from error
    if [(case.arguments, case.expected) for case in cases] != wanted:
        raise say.WouldNotReadBack().at(before.path)
    return cases[-1]


@contextmanager
def _locked(target: Path) -> Iterator[None]:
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
