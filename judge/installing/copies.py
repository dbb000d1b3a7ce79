"""Makes and removes the copies of a toolchain. See `languages/toolchains.py` for the layout."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from judge.languages.toolchains import Toolchain
from judge.messages.installing import CannotInstallThere
from judge.problems.text import write_atomically
from judge.sandbox.launcher.removal import remove

_POLL = 0.05


@contextmanager
def _folder_errors(toolchain: Toolchain) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CannotInstallThere(str(error.strerror)).at(toolchain.folder.parent) from error


class Copies:
    """One toolchain's folder. Only one process or thread at a time may change it."""

    def __init__(self, toolchain: Toolchain) -> None:
        self._toolchain = toolchain
        self._lock = FileLock(toolchain.folder.with_suffix(".lock"), timeout=_POLL)

    def __enter__(self) -> "Copies":
        return self

    def __exit__(self, *error: object) -> None:
        """Removes whatever is not the installed copy, and lets the next one in."""
        if self._lock.is_locked:
            try:
                self._remove_leftovers()
            finally:
                self._lock.release()

    def take_turn(self) -> bool:
        """Tries to lock the folder. Returns False if another install is at work on it."""
        with _folder_errors(self._toolchain):
            self._toolchain.folder.parent.mkdir(parents=True, exist_ok=True)
            with suppress(Timeout):
                self._lock.acquire()
                self._remove_leftovers()
        return self._lock.is_locked

    def new_draft(self) -> Path:
        """Makes an empty folder. Its name is new, as a running judge may have an older one open."""
        draft = self._toolchain.folder / os.urandom(4).hex()
        with _folder_errors(self._toolchain):
            draft.mkdir(parents=True)
        return draft

    def adopt(self, draft: Path, prove: Callable[[], None]) -> None:
        """Makes the draft the installed copy, unless `prove`, which may use it, raises."""
        write_atomically(self._toolchain.marker, draft.name.encode())
        try:
            prove()
        except BaseException:
            self.give_up()
            raise

    def give_up(self) -> None:
        """Stops using the installed copy. Its files are removed when the turn ends."""
        with _folder_errors(self._toolchain):
            self._toolchain.marker.unlink(missing_ok=True)

    def _remove_leftovers(self) -> None:
        folder, copy = self._toolchain.folder, self._toolchain.installed_copy()
        for each in folder.glob("[0-9a-f]" * 8):
            if each != copy:
                remove(str(each))
        with suppress(OSError):
            folder.rmdir()


def size_of(folder: Path) -> int:
    """Returns the bytes of all the files in a folder."""
    total = 0
    for parent, _, names in os.walk(folder):
        with suppress(OSError):  # It is being removed.
            total += sum(os.lstat(os.path.join(parent, name)).st_size for name in names)
    return total
