"""Finds problems, references and attempts: in the workspace first, then in the library."""

import os
import re
import unicodedata
from collections import defaultdict
from functools import cached_property
from pathlib import Path

from judge.messages.workspace import (
    CannotReadFolder,
    NoSuchProblem,
    NotInTheLibrary,
    SeveralProblems,
)
from judge.workspace import names
from judge.workspace.heading import Heading, read_heading
from judge.workspace.places import (
    ATTEMPTS,
    LIBRARY,
    PROBLEMS,
    REFERENCES,
    make_folder,
    workspace_above,
)

PROBLEM_SUFFIXES = (".yaml", ".yml")
_MOST_MATCHES_LISTED = 8
_ID_IN_URL = re.compile(r"/lessons/(\d+)")


class Entry:
    """A problem file, not yet read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = unicodedata.normalize("NFC", path.stem)
        self.root = path.parent.parent

    @cached_property
    def heading(self) -> Heading:
        return read_heading(self.path)

    @property
    def labels(self) -> list[str]:
        """Its name and its title, in the form that queries are matched against."""
        return [names.squeeze(self.name), names.squeeze(self.heading.title)]

    def is_same_problem(self, other: "Entry") -> bool:
        if self.heading.id and other.heading.id:
            return self.heading.id == other.heading.id
        return self.name == other.name


class _Shelf:
    """The problems of one folder. Files are opened only when an id or a title is looked up."""

    def __init__(self, root: Path | None) -> None:
        files = visible_files(root / PROBLEMS) if root else []
        self.entries = [Entry(path) for path in files if path.suffix.lower() in PROBLEM_SUFFIXES]

    def _index(self, keys: list[str]) -> dict[str, list[Entry]]:
        index = defaultdict(list)
        for key, entry in zip(keys, self.entries, strict=True):
            index[key].append(entry)
        index.pop("", None)
        return dict(index)

    @cached_property
    def by_name(self) -> dict[str, list[Entry]]:
        return self._index([names.squeeze(entry.name) for entry in self.entries])

    @cached_property
    def by_id(self) -> dict[str, list[Entry]]:
        return self._index([entry.heading.id for entry in self.entries])

    @cached_property
    def by_title(self) -> dict[str, list[Entry]]:
        return self._index([names.squeeze(entry.heading.title) for entry in self.entries])

    def named(self, name: str) -> list[Entry]:
        """Returns the entries of that name, whatever its case and its spaces."""
        alike = self.by_name.get(key, []) if (key := names.squeeze(name)) else self.entries
        return [entry for entry in alike if names.fold(entry.name) == names.fold(name)]

    def called(self, key: str) -> list[Entry]:
        return self.by_name.get(key) or self.by_id.get(key) or self.by_title.get(key, [])

    def twins(self, other: Entry) -> list[Entry]:
        """Returns its files of the same problem as that one."""
        named = self.by_name.get(names.squeeze(other.name), [])
        alike = dict.fromkeys([*self.by_id.get(other.heading.id, []), *named])
        return [entry for entry in alike if entry.is_same_problem(other)]


class Catalog:
    """What can be named from one folder, as it was when first asked."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.workspace = workspace_above(folder)
        self._own = _Shelf(self.workspace)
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
    def _library(self) -> _Shelf:
        return self._own if self.workspace == LIBRARY else _Shelf(LIBRARY)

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

    def find(self, query: str) -> Entry:
        """Returns the one problem with this path, name, id, URL or title, or a part of one."""
        if query.lower().endswith(PROBLEM_SUFFIXES) and os.path.isfile(self.folder / query):
            return Entry(self.folder / query)
        in_url = _ID_IN_URL.search(query)
        key = in_url[1] if in_url else names.squeeze(query)
        exact = self._own.named(query)
        exact = [entry for entry in exact if entry.name == query] or exact
        found = _only(exact, query) or self._called(key, query)
        if found := found or (None if in_url else _only(self._containing(key), query)):
            return found
        labels = (label for entry in self.entries for label in (entry.name, entry.heading.title))
        raise NoSuchProblem(query).suggesting(unicodedata.normalize("NFC", query), labels)

    def with_id(self, number: int) -> Entry | None:
        """Returns the problem that has this id on the site, the workspace's first."""
        own, shipped = (shelf.by_id.get(str(number), []) for shelf in (self._own, self._library))
        return next(iter(own or map(self._preferred, shipped)), None)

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
            return self._told_by(folder)
        found = self._told_by(stem)
        if not (found or names.ids_in(stem)):
            found = self._told_by(folder)
        if found or names.ids_in(stem) or names.ids_in(folder):
            return found
        # `name_dfs` comes last, because `name_2` may be a problem of its own.
        return next(filter(None, map(self._called, names.shortenings(stem))), None)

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
        if entry:  # One that was begun on the library's problem is also its copy's.
            known_as = {entry.name, *(twin.name for twin in self.library_twins(entry))}
            found = [path for path in found if _name_of(path) in known_as]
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

    def _called(self, key: str, query: str = "") -> Entry | None:
        if found := _only(self._own.called(key), query or key):
            return found
        shipped = _only(self._library.called(key), query or key)
        return shipped and self._preferred(shipped)

    def _containing(self, key: str) -> list[Entry]:
        """Returns the problems whose name or title starts with the key, or else holds it."""
        labels = {entry: entry.labels for entry in self.entries}
        starting = [e for e in labels if key and any(each.startswith(key) for each in labels[e])]
        return starting or [e for e in labels if key and any(key in each for each in labels[e])]

    def _told_by(self, label: str) -> Entry | None:
        """Returns the problem that a name tells. An id in it decides, since titles repeat."""
        whole, *bare = names.titles_in(label) or [""]
        keys = [whole, *(names.ids_in(label) or bare)]
        return next(filter(None, map(self._called, keys)), None)

    def _files_named(self, name: str, folder: Path) -> list[Path]:
        if folder not in self._files:
            by_name = defaultdict(list)
            for path in visible_files(folder):
                by_name[_name_of(path)].append(path)
            self._files[folder] = by_name
        return self._files[folder].get(name, [])


def is_found_by(text: str, name: str, number: str, title: str) -> bool:
    """Returns whether a search finds a problem: by its id or URL, or in its name or title."""
    if in_url := _ID_IN_URL.search(text):
        return in_url[1] == number
    key = names.squeeze(text)
    return key == number or any(key in names.squeeze(each) for each in (name, title))


def visible_files(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise CannotReadFolder(error.strerror).at(folder) from error


def _name_of(path: Path) -> str:
    return unicodedata.normalize("NFC", path.stem)


def _only(matches: list[Entry], query: str) -> Entry | None:
    """Returns the one match, if there is any. Several are listed, never guessed among."""
    if len(matches) > 1:
        listed = [f"{e.path.name} {e.heading.title}".strip() for e in matches]
        listed[_MOST_MATCHES_LISTED:] = ["..."] * (len(listed) > _MOST_MATCHES_LISTED)
        raise SeveralProblems(query, listed)
    return matches[0] if matches else None
