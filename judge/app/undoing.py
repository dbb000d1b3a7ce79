"""Notes what a use case did to a file, so that it can be taken back exactly."""

from pathlib import Path
from typing import NamedTuple

from judge.app.case_file import locked
from judge.app.context import Context
from judge.app.events import Events
from judge.messages.own_problems import CannotDelete, ChangedSince
from judge.problems.text import write_atomically
from judge.workspace.places import PROBLEMS


class Edit(NamedTuple):
    """A file's bytes before and after a change. None stands for no file."""

    path: Path
    before: bytes | None
    after: bytes | None


def noting_edit(path: Path, events: Events[object]) -> Events[Edit]:
    """Passes a use case's events on, and returns what it did to the file."""
    before = _bytes_of(path)
    yield from events
    return Edit(path, before, _bytes_of(path))


def undo(context: Context, edit: Edit) -> None:
    """Puts the file back as it was, unless that would also take back some later change."""
    # The lock is found from a file in cases/, and the edited file may be in another folder.
    with locked(context.catalog.root / PROBLEMS / edit.path.name):
        if _bytes_of(edit.path) != edit.after:
            raise ChangedSince().at(edit.path)
        if edit.before is None:
            delete(edit.path)
        else:
            write_atomically(edit.path, edit.before)


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise CannotDelete(str(error.strerror)).at(path) from error


def _bytes_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None
