"""The folders that the judge uses: the library, the workspace, its .judge/, and the cache."""

import os
from pathlib import Path

from judge.problems.errors import (
    OldInputError,
)
from judge.problems.text import write_atomically

_PACKAGE = Path(__file__).resolve().parent.parent
#: Inside the package when installed from a wheel; beside it in a checkout.
LIBRARY = _PACKAGE / "library" if (_PACKAGE / "library").is_dir() else _PACKAGE.parent


def workspace_above(folder: Path) -> Path | None:
    return next((up for up in (folder, *folder.parents) if os.path.isdir(up / "cases")), None)


def state_folder(root: Path) -> Path:
    """Made if need be, and kept out of git."""
    folder = root / ".judge"
    if not (folder / ".gitignore").exists():
        make_folder(folder)
        write_atomically(folder / ".gitignore", b"*\n")
    return folder


def cache_folder() -> Path:
    """It may not exist yet."""
    if chosen := os.environ.get("JUDGE_CACHE"):
        return Path(chosen).absolute()
    from platformdirs import user_cache_path

    return user_cache_path("programmers-judge", appauthor=False)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        cause = f"cannot make this folder: {error.strerror}"
        raise OldInputError(
            cause, "Check the permissions, or work somewhere else.", folder
        ) from error
