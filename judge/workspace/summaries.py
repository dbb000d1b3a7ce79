"""What a list shows of each problem, remembered in the user's cache until its file changes."""

import json
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from judge.messages.errors import InputError
from judge.problems.model import Problem
from judge.problems.text import write_atomically
from judge.version import VERSION
from judge.workspace.places import LIBRARY, PROBLEMS, cache_folder
from judge.workspace.shelf import Entry

#: Some file systems keep times this coarsely, so a newer file could change again unnoticed.
_SETTLED_SECONDS = 3


class Summary(NamedTuple):
    name: str
    path: Path
    id: int | None
    title: str | None
    level: int | None
    tags: list[str]
    sets: list[str]
    case_count: int
    style: str


def summary_of(problem: Problem) -> Summary:
    described = problem.id, problem.title, problem.level, problem.tags, problem.sets
    return Summary(problem.name, problem.path, *described, len(problem.cases), problem.style)


class Summaries:
    """Gives problems' summaries, from the cache if it can. Leaving its `with` stores new ones."""

    def __init__(self, read: Callable[[Entry], Problem]) -> None:
        self._read = read
        #: By folder and file name: a file's stamp, then its summary from the id on.
        self._rows: dict[Path, dict[str, list[Any]]] = {}
        self._changed: set[Path] = set()
        #: A problem may take its title or its sets from the library.
        self._release = f"{VERSION} {(LIBRARY / PROBLEMS).stat().st_mtime_ns}"

    def __enter__(self) -> "Summaries":
        return self

    def __exit__(self, *error: object) -> None:
        for folder in self._changed:
            with suppress(InputError):  # Without a cache, it is only slower.
                write_atomically(_file_for(folder), json.dumps(self._rows[folder]).encode())

    def of(self, entry: Entry) -> Summary:
        """Returns a problem's summary, or raises the error that reading it does."""
        folder, stamp = entry.path.parent, _stamp(entry.path, self._release)
        if folder not in self._rows:
            self._rows[folder] = _load(folder)
        with suppress(LookupError, TypeError, ValueError):
            known, *described = self._rows[folder][entry.path.name]
            if stamp and known == stamp:
                return Summary(entry.name, entry.path, *described)
        summary = summary_of(self._read(entry))
        if stamp:
            self._rows[folder][entry.path.name] = [stamp, *summary[2:]]
            self._changed.add(folder)
        return summary


def _stamp(path: Path, release: str) -> str | None:
    with suppress(OSError):
        found = path.stat()
        if time.time() - found.st_mtime > _SETTLED_SECONDS:
            return f"{release} {found.st_size} {found.st_mtime_ns} {found.st_ctime_ns}"
    return None


def _file_for(folder: Path) -> Path:
    return cache_folder() / "summaries" / f"{zlib.crc32(bytes(folder.absolute())):x}.json"


def _load(folder: Path) -> dict[str, list[Any]]:
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads(_file_for(folder).read_bytes()))
    return {}
