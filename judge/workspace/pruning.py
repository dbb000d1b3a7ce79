"""Keeps the caches within their bounds, by dropping what was used least recently."""

import os
import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from judge.workspace.places import cache_folder, hidden_tests_file

_MEGABYTES, _MOST_ENTRIES = 1024, 500
#: What was used within this many seconds stays, since another command may be running it.
_IN_USE_SECONDS = 300


def prune_builds() -> None:
    _prune(cache_folder().glob("[0-9a-f]" * 32))  # The folder may hold the user's own files too.


def prune_hidden_tests(root: Path) -> None:
    files = hidden_tests_file(root, "").parent.glob("[!.]*")
    _prune(path for path in files if path.suffix != ".lock")


def _prune(paths: Iterable[Path]) -> None:
    setting = os.environ.get("JUDGE_CACHE_MB", "")
    room = (int(setting) if setting.isdecimal() else _MEGABYTES) * 2**20
    entries = []
    for path in paths:
        with suppress(OSError):  # Another command is pruning too.
            entries.append((path.stat().st_mtime, _size(path), path))
    for count, (used, size, path) in enumerate(sorted(entries, reverse=True), 1):
        room -= size
        if (room < 0 or count > _MOST_ENTRIES) and time.time() - used > _IN_USE_SECONDS:
            with suppress(OSError):
                _remove(path)


def _size(path: Path) -> int:
    inside = (os.path.join(folder, name) for folder, _, names in os.walk(path) for name in names)
    return path.stat().st_size + sum(os.lstat(each).st_size for each in inside)


def _remove(path: Path) -> None:
    if path.is_dir():  # Renamed first, so that half a build is never taken for a whole one.
        shutil.rmtree(path.rename(path.with_name(os.urandom(16).hex())))
    else:
        path.unlink()
