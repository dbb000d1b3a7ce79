"""The .judge/ folder of a workspace, where the judge keeps its own files."""

from pathlib import Path

from judge.problems.errors import InputError
from judge.problems.text import write_atomically


def state_folder(root: Path) -> Path:
    """Made if need be, and kept out of git."""
    folder = root / ".judge"
    if not (folder / ".gitignore").exists():
        make_folder(folder)
        write_atomically(folder / ".gitignore", b"*\n")
    return folder


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        cause = f"cannot make this folder: {error.strerror}"
        raise InputError(cause, "Check the permissions, or work somewhere else.", folder) from error
