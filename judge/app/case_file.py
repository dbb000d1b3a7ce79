"""Adds a case to a problem file: checked, locked against other writers, and atomic."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from judge.kinds.registry import problem_from
from judge.messages.errors import InputError
from judge.problems.document import MOST_BYTES, Document
from judge.problems.errors import (
    OldInputError,
)
from judge.problems.model import Case, NewCase, Problem
from judge.problems.text import read_text, write_atomically
from judge.problems.writer import with_case
from judge.workspace.places import state_folder

_LOCK_PATIENCE = 60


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
            cause = f"this case would make the file larger than {MOST_BYTES >> 20} MB"
            raise OldInputError(cause, "Add a smaller one.", path)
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
            cause = f"`{case.name}` already has this input, with another expected value"
            raise OldInputError(cause, "If that case is wrong, edit it.", problem.path, case.line)
    for case in problem.cases:
        if case.name == new.name:
            cause = f"there is already a case called `{new.name}`"
            raise OldInputError(cause, "Choose another name.", problem.path, case.line)
    return None


def _read_back(text: str, before: Problem, new: NewCase) -> Case:
    """The new case, once it is proved that the new text means the old cases and then that one."""
    wanted = [(case.arguments, case.expected) for case in before.cases]
    wanted.append((new.arguments, new.expected))
    try:
        cases = problem_from(Document(text, before.path)).cases
        if [(case.arguments, case.expected) for case in cases] == wanted:
            return cases[-1]
        reason = "it would not read back the same"
    except InputError as error:
        reason = error.cause
    remedy = "Nothing was changed. Type the case into the file."
    raise OldInputError(f"the case cannot be added: {reason}", remedy, before.path)


@contextmanager
def _locked(target: Path) -> Iterator[None]:
    """The system drops the lock when its holder dies, so a killed `add` never blocks the next."""
    from filelock import FileLock, Timeout

    folder = target.absolute().parent
    state = state_folder(folder.parent if folder.name == "cases" else folder)
    lock = FileLock(state / "cases.lock", timeout=_LOCK_PATIENCE)
    try:
        lock.acquire()
    except Timeout as error:
        raise OldInputError("another command is changing it", "Try again.", target) from error
    except OSError as error:
        cause = f"cannot write here: {error.strerror}"
        raise OldInputError(cause, "Check the folder's permissions.", state) from error
    try:
        yield
    finally:
        lock.release()
