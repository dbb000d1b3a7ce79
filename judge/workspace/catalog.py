"""Finds problems, references and attempts: in the workspace first, then in the library."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from judge.messages.workspace import (
    NoSuchProblem,
    NotInTheLibrary,
    SeveralProblems,
)
from judge.workspace import names, namesakes
from judge.workspace.places import (
    ATTEMPTS,
    LIBRARY,
    PROBLEMS,
    REFERENCES,
    make_folder,
    workspace_above,
)
from judge.workspace.shelf import FIRST_RELEASED, PROBLEM_SUFFIXES, Entry, Shelf, visible_files

_MOST_MATCHES_LISTED = 8
_ID_IN_URL = re.compile(r"/lessons/(\d+)")


class Catalog:
    """What can be named from one folder, as it was when first asked."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.workspace = workspace_above(folder)
        self._own = Shelf(self.workspace)
        self.own = self._own.entries
        self._files: dict[Path, dict[str, list[Path]]] = {}

    @property
    def root(self) -> Path:
        """The workspace, or where it would be made."""
        return self.workspace or self.folder

    def make_workspace(self) -> Path:
        make_folder(self.root / PROBLEMS)
        return self.root

    @cached_property
    def _library(self) -> Shelf:
        return self._own if self.workspace == LIBRARY else Shelf(LIBRARY)

    @property
    def library(self) -> list[Entry]:
        return self._library.entries

    @cached_property
    def entries(self) -> list[Entry]:
        """Every problem that can be named here."""
        shipped = [entry for entry in self.library if self._preferred(entry) is entry]
        return self.own if self.workspace == LIBRARY else self.own + shipped

    @property
    def default_entries(self) -> list[Entry]:
        """The problems that a command means when it names none."""
        return self.own if self.workspace else self.library

    def find(self, query: str, *, is_begun: bool = False) -> Entry:
        """Returns the one problem with this path, name, id, URL or title, or a part of one.

        With `is_begun`, a problem that has an attempt wins over those that have none.
        """
        if query.lower().endswith(PROBLEM_SUFFIXES) and os.path.isfile(self.folder / query):
            return Entry(self.folder / query)
        in_url = _ID_IN_URL.search(query)
        key = in_url[1] if in_url else names.squeeze(query)
        exact = self._own.named(query)
        exact = [entry for entry in exact if entry.name == query] or exact
        matches = exact or self._called(key) or ([] if in_url else self._containing(key))
        if is_begun and len(matches) > 1:
            matches = [entry for entry in matches if self.attempts(entry)] or matches
        if len(matches) > 1 and all(entry.title_key == key for entry in matches):
            matches = [e for e in matches if e.name in FIRST_RELEASED] or matches
        if found := _only(matches, query):
            return found
        labels = (label for entry in self.entries for label in (entry.name, entry.heading.title))
        raise NoSuchProblem(query).suggesting(unicodedata.normalize("NFC", query), labels)

    def with_id(self, number: int) -> Entry | None:
        """Returns the problem that has this id on the site, the workspace's first."""
        own, shipped = (shelf.by_id.get(str(number), []) for shelf in (self._own, self._library))
        return next(iter(own or map(self._preferred, shipped)), None)

    def namesakes(self, entry: Entry) -> list[Entry]:
        """Returns the library's other problems with the same title."""
        titled = self._library.by_title.get(entry.title_key, [])
        return [self._preferred(each) for each in titled if not each.is_same_problem(entry)]

    def is_of_another_site(self, solution: Path) -> bool:
        return names.is_of_another_site(Path(os.path.abspath(self.folder / solution)), self.root)

    def problem_of(self, solution: Path) -> Entry | None:
        """Returns the problem that a file's name, or else its folder's, tells."""
        solution = Path(os.path.abspath(self.folder / solution))
        stem, folder = solution.stem, solution.parent.name
        is_at_home = solution.parent in (self.root / ATTEMPTS, self.root / REFERENCES)
        named = self._own.named(stem)
        if not (named and is_at_home) and self.is_of_another_site(solution):
            return None  # Their ids and titles overlap this site's.
        if named:
            return _only(named, stem)
        if re.match(r"\d{3,}\.", folder):  # An archive's folder knows best.
            return self._told_by(folder, solution)
        found = self._told_by(stem, solution)
        if not (found or names.ids_in(stem)):
            found = self._told_by(folder, solution)
        if found or names.ids_in(stem) or names.ids_in(folder):
            return found
        # `name_dfs` comes last, because `name_2` may be a problem of its own.
        return self._first_called(names.shortenings(stem), solution)

    def references(self, entry: Entry) -> list[Path]:
        """Returns `solutions/<name>.*` beside the problem, or else the library's for it."""
        found = self._files_named(entry.name, entry.root / REFERENCES)
        if self.workspace and entry.root == LIBRARY:
            return self._files_named(entry.name, self.workspace / REFERENCES) or found
        return found or self.library_references(entry)

    def original(self, entry: Entry) -> Entry:
        """Returns the library's problem that a workspace's extends."""
        for twin in self._library.twins(entry):
            if twin.path != entry.path:
                return twin
        raise NotInTheLibrary().at(entry.path)

    def library_twins(self, entry: Entry) -> list[Entry]:
        """Returns the library's files of the same problem."""
        return [entry] if entry in self._library.named(entry.name) else self._library.twins(entry)

    def library_references(self, entry: Entry) -> list[Path]:
        folder, twins = LIBRARY / REFERENCES, self.library_twins(entry)
        return [path for twin in twins for path in self._files_named(twin.name, folder)]

    def attempts(self, entry: Entry | None = None) -> list[Path]:
        """Returns `practice/<name>.*`, for one problem or for all, the last saved first."""
        found = visible_files(self.root / ATTEMPTS)
        if entry:
            found = [path for path in found if self._is_known_as(entry, names.name_of(path))]
        return sorted(found, key=lambda path: -path.stat().st_mtime if path.exists() else 0)

    def new_attempt_path(self, problem: str, suffix: str) -> Path:
        return self.make_workspace() / ATTEMPTS / f"{problem}{suffix}"

    def writable_path(self, entry: Entry) -> Path:
        """Returns where a change to a problem goes. The library is changed only in its checkout."""
        if entry.root != LIBRARY or self.workspace == LIBRARY:
            return entry.path
        return self.root / PROBLEMS / entry.path.name

    def _preferred(self, shipped: Entry) -> Entry:
        """Returns the workspace's problem of the same name or id, or else the library's own."""
        named = [entry for entry in self._own.named(shipped.name) if entry.name == shipped.name]
        return next(iter(named or self._own.twins(shipped)), shipped) if self.own else shipped

    def _is_known_as(self, entry: Entry, name: str) -> bool:
        """Tells whether that is its name, or the library's name for it."""
        return name == entry.name or any(
            each.name == name and each.is_same_problem(entry) for each in self._library.named(name)
        )

    def _called(self, key: str) -> list[Entry]:
        return self._own.called(key) or [*map(self._preferred, self._library.called(key))]

    def _containing(self, key: str) -> list[Entry]:
        """Returns the problems whose name or title starts with the key, or else holds it."""
        labels = {entry: entry.labels for entry in self.entries if key}
        starting = [e for e in labels if any(each.startswith(key) for each in labels[e])]
        own = [entry for entry in starting if entry in self.own]
        return own or starting or [e for e in labels if any(key in each for each in labels[e])]

    def _told_by(self, label: str, solution: Path) -> Entry | None:
        """Returns the problem that a name tells. An id in it decides, since titles repeat."""
        whole, *bare = names.titles_in(label) or [""]
        return self._first_called([whole, *(names.ids_in(label) or bare)], solution)

    def _first_called(self, keys: Iterable[str], solution: Path) -> Entry | None:
        for key in keys:
            found = self._called(key)
            # Only a match by title can be unclear, and looking up titles opens every file.
            is_by_title = found and found[0].title_key == key
            titled = self._library.by_title.get(key, []) if is_by_title else []
            if len(titled) > 1 and {*found} <= {*map(self._preferred, titled)}:
                found = [*map(self._preferred, namesakes.fitting(titled, solution))] or found
            if found:
                return _only(found, key)
        return None

    def _files_named(self, name: str, folder: Path) -> list[Path]:
        if folder not in self._files:
            by_name = defaultdict(list)
            for path in visible_files(folder):
                by_name[names.name_of(path)].append(path)
            self._files[folder] = by_name
        return self._files[folder].get(name, [])


def is_found_by(text: str, name: str, number: str, title: str) -> bool:
    """Returns whether a search finds a problem: by its id or URL, or in its name or title."""
    if in_url := _ID_IN_URL.search(text):
        return in_url[1] == number
    key = names.squeeze(text)
    return key == number or any(key in names.squeeze(each) for each in (name, title))


def _only(matches: list[Entry], query: str) -> Entry | None:
    """Returns the one match, if there is any. Several are listed, never guessed among."""
    if len(matches) > 1:
        listed = [f"{e.path.name} {e.heading.title}".strip() for e in matches]
        listed[_MOST_MATCHES_LISTED:] = ["..."] * (len(listed) > _MOST_MATCHES_LISTED)
        raise SeveralProblems(query, listed)
    return matches[0] if matches else None
