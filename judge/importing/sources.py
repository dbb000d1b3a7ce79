"""Finds pages on disk, and the solutions that an archive keeps beside them."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from judge.languages.registry import SOURCE_SUFFIXES
from judge.languages.signatures import find_signature
from judge.messages.errors import InputError
from judge.problems.model import Signature
from judge.problems.text import read_text
from judge.workspace.shelf import visible_files

_PAGE_SUFFIXES = (".md", ".html", ".htm")
_MOST_SOLUTION_BYTES = 1024 * 1024


def pages_in(folder: Path) -> Iterator[Path]:
    """Yields every file under a folder that may be a page, in order."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        pages = (name for name in sorted(names) if name.lower().endswith(_PAGE_SUFFIXES))
        yield from (Path(parent, name) for name in pages)


def signatures_beside(page: Path) -> list[Signature]:
    """Returns the signatures of the solutions in the folder of an archive's README.md."""
    found = []
    for path in visible_files(page.parent) if page.name.lower() == "readme.md" else []:
        with suppress(InputError):
            if path.suffix.lower() in SOURCE_SUFFIXES:
                found.append(find_signature(read_text(path, _MOST_SOLUTION_BYTES).text, path))
    return [signature for signature in found if signature]
