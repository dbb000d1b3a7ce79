"""Renames and removes the user's own problems. Removing deletes nothing, and can be undone."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from judge.app.case_file import locked, retitle
from judge.app.context import Context
from judge.app.events import Events
from judge.app.exam_rules import ExamSecrets
from judge.app.importing import checked_name
from judge.app.name_clashes import take_the_name
from judge.app.records import recorded_submissions
from judge.messages import own_problems as say
from judge.practice.history import rename_problem
from judge.workspace.places import (
    BRUTE,
    STATE,
    history_file,
    kept_folder,
    last_edited_file,
    make_state_folder,
    removed_folder,
)
from judge.workspace.shelf import Entry, ProblemKey, visible_files

#: Pairs of where a file is, and where it is to go.
_Moves = list[tuple[Path, Path]]


class Removed(NamedTuple):
    name: str
    at: float
    #: It holds the problem's files, each at the path that it had in the workspace.
    folder: Path


def rename(context: Context, entry: Entry, name: str) -> Events[str]:
    """Gives a problem another name. Its code, its kept copies and its history follow."""
    _require_own(context, entry)
    catalog, name = context.catalog, checked_name(name.strip())
    others = (each.name.casefold() for each in catalog.entries if each.path != entry.path)
    if name.casefold() in others or catalog.in_library(name.casefold()):
        raise say.NameIsTaken(name)
    moves = [(path, _renamed(path, entry.name, name)) for path in _files_of(context, entry)]
    with locked(entry.path):
        _move_with_history(context, moves, entry.key, entry.name, name)
    if entry.heading.title:  # That is what lists show.
        retitle(_renamed(entry.path, entry.name, name), name)
    yield say.Renamed(entry.name, name)
    return name


def remove(context: Context, entry: Entry) -> Events[None]:
    """Moves a problem and its code into the workspace's folder of removed problems."""
    _require_own(context, entry)
    root = context.catalog.root
    make_state_folder(root)
    folder = removed_folder(root) / entry.name / str(time.time_ns())
    moves = [(path, folder / path.relative_to(root)) for path in _files_of(context, entry)]
    with locked(entry.path):
        _move_with_history(context, moves, entry.key, entry.name, _name_in_history(folder))
    yield say.ProblemRemoved(["remove", "--undo", entry.name], entry.name, folder)


def removed_problems(context: Context) -> list[Removed]:
    """Returns the problems that can be brought back, the last removed first."""
    found = [
        Removed(named.name, int(folder.name) / 1e9, folder)
        for named in visible_files(removed_folder(context.catalog.root))
        for folder in visible_files(named)
        if folder.name.isdecimal() and any(_files_under(folder))
    ]
    return sorted(found, key=lambda each: -each.at)


def bring_back(context: Context, name: str, folder: Path | None = None) -> Events[None]:
    """Puts back a problem of that name: the one in that folder, or else the last removed."""
    catalog = context.catalog
    named = (each for each in removed_problems(context) if each.name == name)
    removed = next((each for each in named if folder in (None, each.folder)), None)
    if removed is None:
        raise say.NoRemovedProblem(name)
    if any(each.name.casefold() == name.casefold() for each in catalog.own):
        raise say.NameWasTakenSince(name)
    yield from take_the_name(catalog, name)
    files = _files_under(removed.folder)
    moves = [(path, catalog.root / path.relative_to(removed.folder)) for path in files]
    filed_as = _name_in_history(removed.folder)
    _move_with_history(context, moves, filed_as, filed_as, name)
    yield say.ProblemIsBack(name)


def _name_in_history(folder: Path) -> str:
    """Returns the name that a removed problem's submissions are stored under. No problem has it."""
    removed = time.gmtime(int(folder.name) / 1e9)
    return f"{folder.parent.name} ({time.strftime('%Y-%m-%d %H:%M:%S', removed)})"


def _move_with_history(
    context: Context, moves: _Moves, key: ProblemKey, old: str, new: str
) -> None:
    """Moves a problem's files and renames it in the history. Either both happen, or neither."""
    root = context.catalog.root
    made = [each.id for each in recorded_submissions(context) if each.key == key]
    _move_all(moves)
    try:
        if history_file(root).exists():
            rename_problem(root, old, new, made, key if isinstance(key, int) else 0)
    except BaseException:
        _move_all([(moved, back) for back, moved in moves])
        raise


def _require_own(context: Context, entry: Entry) -> None:
    if entry.original or entry not in context.catalog.own:
        raise say.NotYourOwnProblem(entry.name)
    if ExamSecrets(context).covers(entry):
        raise say.ProblemIsInTheExam(entry.name)


def _files_of(context: Context, entry: Entry) -> list[Path]:
    """Returns the files that are named for a problem: its own, its code, and copies of that."""
    catalog = context.catalog
    root, brute = catalog.root, entry.name + BRUTE
    code = catalog.practice_files(entry)
    if not catalog.with_name(brute):
        code += [path for path in catalog.practice_files() if path.stem == brute]
    code += [
        p for each in catalog.exam_and_review_folders() for p in catalog.attempts_in(each, entry)
    ]
    found = [entry.path, entry.path.with_suffix(".py"), *catalog.references(entry), *code]
    found += [last_edited_file(root, path) for path in code]
    found += _files_under(kept_folder(root, entry.name))
    return list(filter(os.path.lexists, found))


def _files_under(folder: Path) -> Iterator[Path]:
    return (path for path in sorted(folder.rglob("*")) if path.is_symlink() or not path.is_dir())


def _renamed(path: Path, old: str, new: str) -> Path:
    for folder in path.parents:  # A kept copy is named for its content, in a folder of the name.
        if folder.parts[-3:] == kept_folder(Path(), old).parts:
            return folder.with_name(new) / path.relative_to(folder)
    return path.with_stem(new + BRUTE * (path.stem == old + BRUTE))


def _move_all(moves: _Moves) -> None:
    """Moves every file, or none.

    A file that is in the way stops it, unless that is only one of the browser editor's backups.
    """
    for old, new in moves:
        if STATE in new.parts and new.parts[new.parts.index(STATE) + 1] in ("kept", "editor"):
            continue
        # On Windows and macOS, a name in other capitals is the same file.
        if os.path.lexists(new) and not (new.exists() and old.exists() and new.samefile(old)):
            raise say.FileIsInTheWay().at(new)
    done: _Moves = []
    try:
        for old, new in moves:
            new.parent.mkdir(parents=True, exist_ok=True)
            old.replace(new)
            done.append((old, new))
    except OSError as error:
        for back, moved in done:
            with suppress(OSError):
                moved.rename(back)
        raise say.CannotMove(str(error.strerror)).at(old) from error
