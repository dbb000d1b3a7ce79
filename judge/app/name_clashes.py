"""Keeps the code for a library problem out of a problem of the user's that takes its name.

`practice/<name>.*` then belongs to the user's problem, so that code moves to `<name>_<id>.*`.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from judge.kinds.registry import read_problem
from judge.messages.base import Message
from judge.messages.errors import InputError
from judge.messages.workspace import AttemptRenamed
from judge.workspace.holdings import Holdings, name_with_id
from judge.workspace.namesakes import fitting
from judge.workspace.places import history_file, kept_folder, last_edited_file
from judge.workspace.shelf import Entry


def free_the_name(holdings: Holdings, name: str) -> Iterator[Message]:
    """Moves a library problem's attempts aside, before a problem of this name is made."""
    if shipped := holdings.in_library(name.casefold()):
        for path in holdings.attempts():
            if path.stem == shipped.name:
                yield from _moved(holdings.root, path, shipped)


def return_submitted_code(holdings: Holdings) -> Iterator[Message]:
    """Does the same after the user has made such a problem's file by hand.

    An attempt is known to be the library problem's if it was last submitted to that, and still
    has its parameters.
    """
    if not history_file(holdings.root).exists():
        return
    from judge.practice.history import read_history
    from judge.upgrading.stored_names import key_of_name

    with suppress(InputError):
        latest = {holdings.root / each.path: each for each in read_history(holdings.root)}
        for path, shipped in holdings.namesakes_with_attempts():
            if (last := latest.get(path)) and fitting([shipped], path):
                tests = [test.name for test in last.tests]
                key = last.key or key_of_name(holdings, last.problem, tests)
                if key == shipped.key and _is_readable(holdings, path.stem):
                    yield from _moved(holdings.root, path, shipped)


def _is_readable(holdings: Holdings, name: str) -> bool:
    """Tells whether the user's file of this name reads. If not, it may only have lost its `id`."""
    with suppress(InputError):
        return all(read_problem(own.path) for own in holdings.own if own.name.casefold() == name)
    return False


def _moved(root: Path, path: Path, shipped: Entry) -> Iterator[Message]:
    """Renames an attempt, and its kept copies. It never replaces a file."""
    target = path.with_stem(name_with_id(shipped))
    if target.exists():
        return
    with suppress(OSError):
        path.rename(target)
        yield AttemptRenamed(path, target, shipped.title)
        old, new = kept_folder(root, path.stem), kept_folder(root, target.stem)
        for copy in old.glob(f"*{path.suffix}"):
            new.mkdir(exist_ok=True)
            copy.replace(new / copy.name)
        last_edited_file(root, path).replace(last_edited_file(root, target))
