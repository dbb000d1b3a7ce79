"""Which problems a folder has, and which files belong to each. Nothing here matches loosely.

The library's problems are always the installed ones, and are never changed. A file of the user's
that has the id of one of them only adds to it. Any other file is a problem of the user's own, and
shares nothing with the library, even if it has a library problem's name.
"""

import os
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from judge.workspace import names
from judge.workspace.places import (
    ADDITIONS_IN_CLONE,
    ATTEMPTS,
    EXAMS,
    LIBRARY,
    PROBLEMS,
    REFERENCES,
    REVIEWS,
    library_names_in,
    make_folder,
    taken_names_folder,
    workspace_above,
)
from judge.workspace.shelf import (
    PROBLEM_SUFFIXES,
    Entry,
    OwnEntry,
    ProblemKey,
    Shelf,
    visible_files,
)


class Holdings:
    """The problems of one folder's workspace and of the library, each listed once and cached.

    `fits` checks a user's file that has a library problem's id: do its cases suit that problem?
    `own_folder_for` returns the folder of the open exam or review that has a problem, if any.
    """

    def __init__(
        self,
        folder: Path,
        fits: Callable[[Entry, Entry], bool] = lambda *_: True,
        own_folder_for: Callable[[Entry], Path | None] = lambda _: None,
    ) -> None:
        self._own_folder_for = own_folder_for
        self.folder = folder
        self.workspace = workspace_above(folder)
        self._fits = fits
        self._in_clone = library_names_in(self.workspace) if self.workspace else set()
        self._own = Shelf([self._own_entry(path) for path in self._own_files()])
        #: The user's files: problems of their own, and additions to the library's.
        self.own = self._own.entries
        self._files: dict[Path, dict[str, list[Path]]] = {}
        self._local_entries: dict[Entry, Entry] = {}
        #: Names of library problems that attempts at the user's own problems already use.
        self.taken_names = {path.name for path in visible_files(taken_names_folder(self.root))}

    @property
    def root(self) -> Path:
        """The workspace, or where it would be made."""
        return self.workspace or self.folder

    def make_workspace(self) -> Path:
        make_folder(self.root / PROBLEMS)
        return self.root

    @cached_property
    def _library(self) -> Shelf:
        # A clone that is installed in place has its user's problems among the library's.
        own = {entry.path for entry in self.own} if self.workspace == LIBRARY else set()
        files = visible_files(LIBRARY / PROBLEMS, PROBLEM_SUFFIXES)
        return Shelf([Entry(path) for path in files if not (own and path in own)])

    @cached_property
    def entries(self) -> list[Entry]:
        """Every problem that can be named here."""
        return list(dict.fromkeys([*self.own, *map(self._here, self._library.entries)]))

    @property
    def default_entries(self) -> list[Entry]:
        """The problems that a command means when it names none."""
        return self.own if self.workspace and not self._in_clone else self.entries

    def with_name(self, name: str) -> Entry | None:
        """Returns the problem that is called exactly this here."""
        if own := next((entry for entry in self.own if entry.name == name), None):
            return own
        alike = self._library.named(name) + self._library.named(name.rpartition("_")[0])
        return next((e for e in map(self._here, alike) if name in self.names_of(e)), None)

    def with_key(self, key: ProblemKey) -> Entry | None:
        """Returns the problem that a stored key identifies, or None if it is gone."""
        if isinstance(key, str):
            found = self.with_name(key)
            return found if found and found.key == key else None
        shipped = map(self._here, self._library.by_id.get(str(key), []))
        return next(shipped, None) or next(iter(self._own.by_id.get(str(key), [])), None)

    def present_key(self, key: ProblemKey) -> ProblemKey:
        """Returns what a stored key is now. A problem of the user's may have been given an id."""
        if isinstance(key, int) or not (entry := self.with_name(key)):
            return key
        is_the_librarys_name = entry.original and entry.original.name == key
        return entry.key if entry in self.own and not is_the_librarys_name else key

    def in_library(self, name: str) -> Entry | None:
        """Returns the library's own file of exactly this name."""
        return next((each for each in self._library.named(name) if each.name == name), None)

    def names_of(self, entry: Entry) -> list[str]:
        """Returns the names that a problem's files may have: its own, and the library's for it."""
        if (original := entry.original) is None:
            return [entry.name]
        plain = [] if self._is_name_taken(original) else [names.name_of(original.path)]
        return list(dict.fromkeys([entry.name, *plain, name_with_id(original)]))

    def references(self, entry: Entry) -> list[Path]:
        """Returns the solutions that give a problem's expected values, one for each language."""
        owner = entry.original or entry
        return self._files_named(names.name_of(owner.path), owner.root / REFERENCES)

    def solutions(self, entry: Entry) -> list[Path]:
        """Returns what the user keeps in solutions/ for a problem, or else its references."""
        root = entry.root if isinstance(entry, OwnEntry) else self.workspace
        kept = self._files_named(entry.name, root / REFERENCES) if root else []
        return kept or self.references(entry)

    def attempts_folder(self, entry: Entry) -> Path:
        """Returns where a problem is being solved: practice/, or an open exam's or review's."""
        return self._own_folder_for(entry) or self.root / ATTEMPTS

    def exam_and_review_folders(self) -> list[Path]:
        return visible_files(self.root / EXAMS) + visible_files(self.root / REVIEWS)

    def attempts(self, entry: Entry) -> list[Path]:
        """Returns the files in which a problem is being solved, the last saved first."""
        return self.attempts_in(self.attempts_folder(entry), entry)

    def practice_files(self, entry: Entry | None = None) -> list[Path]:
        """Returns `practice/<name>.*`, for one problem or for all, the last saved first."""
        return self.attempts_in(self.root / ATTEMPTS, entry)

    def attempts_in(self, folder: Path, entry: Entry | None = None) -> list[Path]:
        found = visible_files(folder)
        if entry and found:
            known = self.names_of(entry)
            found = [
                p for p in found if names.name_of(p) in known or self._is_named_for_page(p, entry)
            ]
        return last_saved_first(found)

    def namesakes_with_attempts(self) -> list[tuple[Path, Entry]]:
        """Returns the attempts whose name fits both a user's problem and a library problem."""
        own = {entry.name.casefold(): entry for entry in self.own}
        attempts = visible_files(self.root / ATTEMPTS) if own else []
        return [
            (path, shipped)
            for path in attempts
            if (entry := own.get(path.stem))
            # Every command asks this, so the quick tests come first.
            and os.path.exists(f"{LIBRARY}/{PROBLEMS}/{path.stem}.yaml")
            and not entry.heading.extends
            and (shipped := self.in_library(path.stem))
            and self._is_name_taken(shipped)
        ]

    def writable_path(self, entry: Entry) -> Path:
        """Returns the user's file for a problem. For one of the library's it may not exist yet."""
        if isinstance(entry, OwnEntry):
            return entry.path
        folder = ADDITIONS_IN_CLONE if self._in_clone else PROBLEMS
        return self.root / folder / f"{entry.name}.yaml"

    def _at(self, path: Path) -> Entry:
        """Returns the problem of a file, which may lie anywhere."""
        path = Path(os.path.abspath(path))
        if own := next((entry for entry in self.own if entry.path == path), None):
            return own
        root, name = path.parent.parent, names.name_of(path)
        shipped = (
            self.in_library(name) if root == LIBRARY or name in library_names_in(root) else None
        )
        return self._here(shipped) if shipped else self._own_entry(path)

    def _is_named_for_page(self, attempt: Path, entry: Entry) -> bool:
        """Returns whether an attempt is named for a library problem's page, as `<id>_<title>`."""
        name, original = names.name_of(attempt), entry.original
        if not (original and name.startswith(f"{original.id}_")):
            return False
        is_anothers = any(own.key != entry.key for own in self._own.named(name))
        return names.squeeze(name).endswith(original.title_key) and not is_anothers

    def _own_files(self) -> list[Path]:
        if self.workspace is None or (self.workspace == LIBRARY and not self._in_clone):
            return []
        files = visible_files(self.workspace / PROBLEMS, PROBLEM_SUFFIXES)
        if not self._in_clone:
            return files
        additions = visible_files(self.workspace / ADDITIONS_IN_CLONE, PROBLEM_SUFFIXES)
        return [path for path in files if path.stem not in self._in_clone] + additions

    def _own_entry(self, path: Path) -> Entry:
        return OwnEntry(path, self._original_for, self._fits)

    def _original_for(self, own: Entry) -> Entry | None:
        """Returns the library's problem with a file's id. With `extends`, a name is enough."""
        if not (own.id or own.heading.extends):
            return None
        named = self.in_library(own.name)  # This avoids opening every file of the library.
        if not own.id or (named and named.id == own.id):
            return named
        return next(iter(self._library.by_id.get(str(own.id), [])), None)

    def _here(self, shipped: Entry) -> Entry:
        """Returns this workspace's entry for a library problem.

        That is the user's file of additions if there is one. Otherwise it is the library's file,
        called `<name>_<id>` if its name is taken.
        """
        if (self.own or self.taken_names) and shipped not in self._local_entries:
            files = self._own.named(shipped.name) + self._own.by_id.get(str(shipped.id), [])
            found = next((entry for entry in files if entry.original is shipped), shipped)
            if found is shipped and self._is_name_taken(shipped):
                found = Entry(shipped.path, name_with_id(shipped))
            self._local_entries[shipped] = found
        return self._local_entries.get(shipped, shipped)

    def _is_name_taken(self, shipped: Entry) -> bool:
        """Returns whether another problem's files use a library problem's name, ignoring case."""
        name = names.name_of(shipped.path)
        if files := [own for own in self._own.named(name) if own.name.casefold() == name]:
            return not all(own.original and own.original.path == shipped.path for own in files)
        return name in self.taken_names

    def _files_named(self, name: str, folder: Path) -> list[Path]:
        if folder not in self._files:
            by_name = defaultdict(list)
            for path in visible_files(folder):
                by_name[names.name_of(path)].append(path)
            self._files[folder] = by_name
        return self._files[folder].get(name, [])


def last_saved_first(paths: list[Path]) -> list[Path]:
    return sorted(paths, key=_saved_at, reverse=True)


def _saved_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:  # A broken link, or a file that an editor is replacing at this moment.
        return 0


def name_with_id(shipped: Entry) -> str:
    """Returns what a library problem is called where a problem of the user's has its name."""
    return f"{names.name_of(shipped.path)}_{shipped.id}"
