"""Reads and saves an attempt for an editor, so that no version of it is ever lost.

Text has "\\n" for line ends here. A file keeps its own line ends and its encoding.
"""

import os
import threading
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from judge.app.context import Context
from judge.app.exam_rules import ExamSecrets
from judge.app.start import note_that_it_began
from judge.app.subject import attempts_at
from judge.kinds.registry import kind_of
from judge.languages.language import Solution
from judge.languages.names import suffix_of
from judge.languages.registry import MOST_SOURCE_BYTES, language_name
from judge.messages.errors import InputError
from judge.messages.text_files import FileTooLarge
from judge.messages.web import LeadsOutOfWorkspace
from judge.practice.starter import starter_for
from judge.problems.text import TextFile, read_text, write_atomically
from judge.workspace.names import name_of
from judge.workspace.places import (
    is_in_exam_or_review,
    kept_folder,
    kept_folder_for,
    last_edited_file,
    make_state_folder,
)
from judge.workspace.shelf import Entry, visible_files

#: Two editors of this process must not both see the same version, and both write.
_SAVING = threading.Lock()


class Attempt(NamedTuple):
    """A problem's file in one language. It may not exist yet."""

    path: Path
    language: str
    starter: str


class Version(NamedTuple):
    text: str
    #: Whether it is what an editor last had of a file that has been deleted since.
    is_deleted: bool = False

    @property
    def digest(self) -> str:
        return sha256(self.text.encode()).hexdigest()[:16]


class KeptCopy(NamedTuple):
    """A backup of a version that was replaced, or that was not chosen in an editing conflict."""

    at: float
    language: str
    source: str


def attempt_at(context: Context, entry: Entry, language: str | None = None) -> Attempt:
    """Returns a problem's attempt: in that language, or else in the one that was used last."""
    catalog = context.catalog
    own = attempts_at(context, entry)
    choices = kind_of(context.problem(entry)).languages
    wished = [language, *map(language_name, own)]
    wished += [
        context.exam and context.exam.language,
        *(review.language for key, review in context.reviews.items() if key == entry.key),
        *map(language_name, catalog.practice_files()),
    ]
    language = next((each for each in wished if each in choices), None) or choices[0]
    new = catalog.attempts_folder(entry) / f"{entry.name}{suffix_of(language)}"
    path = next((each for each in own if language_name(each) == language), new)
    return Attempt(path, language, starter_for(context.problem(entry), context.languages[language]))


def open_attempt(context: Context, path: Path) -> Version | None:
    """Returns the code to open an editor with: the file's, or if it is deleted, the last known."""
    with _SAVING:
        if file := _read_and_back_up(context, path):
            _remember(context, path, file.text)
            return _version_of(file.text)
        last = _remembered(context, path)
    return last and last._replace(is_deleted=True)


def read_attempt(context: Context, path: Path) -> Version | None:
    with _SAVING:
        file = _read_and_back_up(context, path)
    return file and _version_of(file.text)


def save_attempt(context: Context, path: Path, text: str, base: str | None) -> Version:
    """Saves text that was edited from the version with the digest `base`, and returns what the
    file holds then. If that is some other writer's version, the text is kept as a copy instead."""
    edited = _version_of(text)
    with _SAVING:
        file = _read_and_back_up(context, path)
        held = file and _version_of(file.text)
        if held and held.digest not in (base, edited.digest):
            keep_copy(context, path, edited.text)
            return held
        if held != edited:
            _write(context, path, file, edited.text)
    return edited


def replace_attempt(context: Context, path: Path, text: str) -> Version | None:
    """Puts other text in the file. Returns what it held, which is kept as a copy."""
    with _SAVING:
        file = _read_and_back_up(context, path)
        if held := file and _version_of(file.text):
            keep_copy(context, path, held.text)
        _write(context, path, file, _version_of(text).text)
    return held


def solution_in_editor(context: Context, path: Path, text: str) -> Solution:
    """Returns an editor's code as its file would hold it, whether or not it is saved yet."""
    language = context.languages[language_name(path) or ""]
    language.tools()  # This raises an error if it could not be run here.
    return Solution(path, _with_line_ends_of(_file_at(context, path), text), language)


def digest_of(text: str) -> str:
    """Returns a hash that identifies a version of some code, whatever its line ends."""
    return _version_of(text).digest


def keep_deleted(context: Context, path: Path, text: str) -> None:
    """Keeps what an editor shows of a file that has been deleted, for when it is next opened."""
    with _SAVING:
        if _read_and_back_up(context, path) is None:
            _remember(context, path, text)
        keep_copy(context, path, text)


def keep_copy(context: Context, path: Path, text: str) -> Path:
    """Keeps a version of a file, and returns where."""
    version = _version_of(text)
    _write_kept(context, kept := _kept_file(context, path, version.digest), version)
    return kept


def kept_copies(context: Context, entry: Entry) -> list[KeptCopy]:
    """Returns the kept copies of a problem's attempts, and its code in past exams and reviews.

    The latest comes first. A running exam or an open review shows only its own copies.
    """
    catalog, found = context.catalog, []
    root, here = catalog.root, catalog.attempts_folder(entry)
    if ExamSecrets(context).covers(entry) or entry.key in context.reviews:
        paths = visible_files(kept_folder_for(root, here / f"{entry.name}.py"))
    else:
        # Copies are kept under their file's name, which may be the page's: `<id>_<title>`.
        names = {*catalog.names_of(entry), *map(name_of, catalog.practice_files(entry))}
        paths = [path for name in names for path in kept_folder(root, name).rglob("[!.]*")]
        past = (each for each in catalog.exam_and_review_folders() if each != here)
        paths += [path for folder in past for path in catalog.attempts_in(folder, entry)]
    problem = context.problem(entry)
    for path in paths:
        with suppress(InputError, OSError):
            if language := language_name(path):
                source = read_text(path, MOST_SOURCE_BYTES).text
                is_untouched = source == starter_for(problem, context.languages[language])
                if not (is_untouched and is_in_exam_or_review(root, path)):
                    found.append(KeptCopy(path.stat().st_mtime, language, source))
    return sorted(found, reverse=True)


def _read_and_back_up(context: Context, path: Path) -> TextFile | None:
    """Reads the file. If it no longer has the code that an editor last had, backs that code up."""
    file, last = _file_at(context, path), _remembered(context, path)
    if last and last != (file and _version_of(file.text)):
        if not _kept_file(context, path, last.digest).exists():
            keep_copy(context, path, last.text)
        if file:
            last_edited_file(context.catalog.root, path).unlink(missing_ok=True)
    return file


def _remember(context: Context, path: Path, text: str) -> None:
    if _remembered(context, path) != (version := _version_of(text)):
        with suppress(InputError):  # The attempt itself can still be opened and saved.
            _write_kept(context, last_edited_file(context.catalog.root, path), version)


def _remembered(context: Context, path: Path) -> Version | None:
    with suppress(InputError):
        return Version(
            read_text(last_edited_file(context.catalog.root, path), MOST_SOURCE_BYTES).text
        )
    return None


def _kept_file(context: Context, attempt: Path, stem: str) -> Path:
    return kept_folder_for(context.catalog.root, attempt) / f"{stem}{attempt.suffix}"


def _write_kept(context: Context, path: Path, version: Version) -> None:
    make_state_folder(context.catalog.make_workspace())
    write_atomically(path, version.text.encode())


def _version_of(text: str) -> Version:
    lines = text.replace("\r\n", "\n").replace("\r", "\n")
    return Version(lines.encode(errors="replace").decode())


def _file_at(context: Context, path: Path) -> TextFile | None:
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(context.catalog.root)):
        raise LeadsOutOfWorkspace().at(path)
    return read_text(path, MOST_SOURCE_BYTES) if os.path.exists(path) else None


def _with_line_ends_of(file: TextFile | None, text: str) -> str:
    text = _version_of(text).text
    return text.replace("\n", "\r\n") if file and "\r\n" in file.text else text


def _write(context: Context, path: Path, old: TextFile | None, text: str) -> None:
    is_new, old = old is None, old or TextFile("")
    text = _with_line_ends_of(old, text)
    try:
        data = old.encode(text)
    except UnicodeEncodeError:  # CP949 has no emoji.
        data = text.encode()
    if len(data) > MOST_SOURCE_BYTES:
        raise FileTooLarge(MOST_SOURCE_BYTES >> 20).at(path)
    context.catalog.make_workspace()
    write_atomically(path, data)
    _remember(context, path, text)
    if is_new and (entry := context.catalog.with_name(path.stem)):
        note_that_it_began(context, entry)
