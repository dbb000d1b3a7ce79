"""Where problems and their references are found: in the workspace, then in the library."""

import re
import unicodedata
from functools import cached_property
from pathlib import Path

from judge.problems.errors import (
    OldInputError,
    did_you_mean,
    excerpt,
)
from judge.workspace.heading import Heading, read_heading
from judge.workspace.places import LIBRARY, make_folder, workspace_above

PROBLEM_SUFFIXES = (".yaml", ".yml")
_OTHER_SITES = {"백준", "swea", "goormlevel", "leetcode"}


def fold(text: str) -> str:
    """Names match across case, odd spaces, full-width forms and macOS's decomposed Hangul."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", text).strip().casefold())


def _visible_files(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        cause = f"cannot read the folder: {error.strerror}"
        raise OldInputError(cause, "Check its permissions.", folder) from error


class Entry:
    """A problem file, not yet read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = unicodedata.normalize("NFC", path.stem)
        self.folded_name = fold(self.name)
        self.root = path.parent.parent

    @cached_property
    def heading(self) -> Heading:
        return read_heading(self.path)

    @cached_property
    def folded_heading(self) -> tuple[str, ...]:
        return tuple(map(fold, self.heading))

    def is_same_problem(self, other: "Entry") -> bool:
        if self.heading.id and other.heading.id:
            return self.heading.id == other.heading.id
        return self.name == other.name


def _entries(root: Path | None) -> list[Entry]:
    files = _visible_files(root / "cases") if root else []
    return [Entry(path) for path in files if path.suffix.lower() in PROBLEM_SUFFIXES]


class Catalog:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.workspace = workspace_above(folder)
        self.own = _entries(self.workspace)

    @property
    def root(self) -> Path:
        """The workspace, or where it would be made."""
        return self.workspace or self.folder

    def make_workspace(self) -> Path:
        make_folder(self.root / "cases")
        return self.root

    @cached_property
    def library(self) -> list[Entry]:
        return _entries(LIBRARY)

    @cached_property
    def entries(self) -> list[Entry]:
        """Every problem that can be named here."""
        return self.own + [entry for entry in self.library if self._winner(entry) is entry]

    @property
    def default_entries(self) -> list[Entry]:
        return self.own if self.workspace else self.library

    def find(self, query: str) -> Entry:
        """The problem with this name, id, title, site URL, file path or unique prefix."""
        if query.lower().endswith(PROBLEM_SUFFIXES) and Path(query).is_file():
            return Entry(Path(query).absolute())
        in_url = re.search(r"/lessons/(\d+)", query)
        key = in_url[1] if in_url else fold(query)
        exact = [entry for entry in self.own if entry.name == query]
        if found := self._only(exact, query) or self._called(key):
            return found
        starting = [
            entry
            for entry in self.entries
            if key
            and any(fold(label).startswith(key) for label in (entry.name, entry.heading.title))
        ]
        if found := self._only(starting, query):
            return found
        names = [entry.name for entry in self.entries]
        remedy = did_you_mean(query, names, "`judge list` shows what there is.")
        raise OldInputError(f"there is no problem or file called {excerpt(query)}", remedy)

    def problem_of(self, solution: Path) -> Entry | None:
        """The problem that a file's name, or else its folder's, tells."""
        labels = [fold(solution.stem), fold(solution.absolute().parent.name)]
        if _OTHER_SITES & {fold(part) for part in solution.absolute().parts[-4:-1]}:
            return None  # Their ids overlap this site's.
        if named := self._called(labels[0], by_heading=False):
            return named
        if in_archive := re.match(r"(\d{3,})\.", labels[1]):
            return self._called(in_archive[1])  # Never the title: titles repeat.
        # `name_v2` comes last, because `name_2` may exist.
        shortened = [
            label[: cut.start()] for label in labels for cut in [*re.finditer("[._(]", label)][::-1]
        ]
        return next(filter(None, map(self._called, labels + shortened)), None)

    def references(self, entry: Entry) -> list[Path]:
        """`solutions/<name>.*` beside the problem, then the library's for the same problem."""
        found = _files_named(entry.name, entry.root / "solutions")
        if self.workspace and entry.root == LIBRARY:
            return _files_named(entry.name, self.workspace / "solutions") or found
        if found:
            return found
        twins = [twin for twin in self.library if twin.is_same_problem(entry)]
        return [path for twin in twins for path in _files_named(twin.name, LIBRARY / "solutions")]

    def attempts(self, entry: Entry | None = None) -> list[Path]:
        """`practice/<name>.*`, for one problem or for all, the last saved first."""
        folder = self.root / "practice"
        found = _files_named(entry.name, folder) if entry else _visible_files(folder)
        return sorted(found, key=lambda path: -path.stat().st_mtime if path.exists() else 0)

    def writable_path(self, entry: Entry) -> Path:
        """Where a change to the problem goes. The library is changed only from its own checkout."""
        if entry.root != LIBRARY or self.workspace == LIBRARY:
            return entry.path
        return self.root / "cases" / entry.path.name

    def _winner(self, shipped: Entry) -> Entry:
        for entry in self.own:
            if entry.name == shipped.name or entry.is_same_problem(shipped):
                return entry
        return shipped

    def _called(self, key: str, by_heading: bool = True) -> Entry | None:
        if not key:
            return None
        for entries in (self.own, self.library):
            matches = [entry for entry in entries if entry.folded_name == key]
            if by_heading and not matches:
                matches = [entry for entry in entries if key in entry.folded_heading]
            if found := self._only(matches, key):
                return found if entries is self.own else self._winner(found)
        return None

    @staticmethod
    def _only(matches: list[Entry], query: str) -> Entry | None:
        if len(matches) > 1:
            names = ", ".join(entry.path.name for entry in matches[:8])
            cause = f"{excerpt(query)} could mean several problems: {names}"
            raise OldInputError(cause, "Give the whole name or the file's path, or rename one.")
        return matches[0] if matches else None


def _files_named(name: str, folder: Path) -> list[Path]:
    return [
        path for path in _visible_files(folder) if unicodedata.normalize("NFC", path.stem) == name
    ]
