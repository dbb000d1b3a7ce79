"""Brings pages into a workspace. A problem that is already there is never touched."""

import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from judge.importing.blocks import SkippedError
from judge.importing.examples import NoExamplesError, find_examples
from judge.importing.pages import MOST_BYTES, NotAPageError, Page, read_page, read_pasted
from judge.importing.problem_text import TEMPLATE, Draft, draft_problem
from judge.kinds.registry import problem_from
from judge.languages.registry import SOURCE_SUFFIXES
from judge.languages.signatures import find_signature
from judge.messages.errors import InputError
from judge.problems.document import Document
from judge.problems.errors import (
    OldInputError,
    excerpt,
)
from judge.problems.model import Signature
from judge.problems.text import read_text, write_atomically
from judge.workspace.catalog import Catalog

_PAGE_SUFFIXES = (".md", ".html", ".htm")
_NAME = re.compile(r"\w[\w -]{0,59}(?<! )")
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


class Imported(NamedTuple):
    source: str
    #: "imported", "kept" (the workspace or the library has it), "skipped", or "other" (not a page).
    state: str
    path: Path | None = None
    notes: tuple[str, ...] = ()


def pages_in(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (
            Path(parent, name) for name in sorted(names) if name.lower().endswith(_PAGE_SUFFIXES)
        )


class Importer:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._known = {entry.heading.id: entry.path for entry in reversed(catalog.entries)}
        self._names = {entry.name.casefold() for entry in catalog.own}

    def from_file(self, path: Path) -> Imported:
        try:
            text = read_text(path, MOST_BYTES).text
        except InputError as error:
            return Imported(str(path), "skipped", notes=(error.cause,))
        return self.from_text(text, str(path), _signatures_beside(path))

    def from_text(self, text: str, source: str, others: list[Signature]) -> Imported:
        try:
            page = read_page(text)
            if page.id is None:
                raise SkippedError("it has no problem id")
            if known := self._known.get(str(page.id)):
                return Imported(source, "kept", known)
            path = self._free_path(page)
            draft = draft_problem(page, find_examples(page.blocks, page.starter, others), path)
        except SkippedError as error:
            state = "other" if isinstance(error, NotAPageError) else "skipped"
            return Imported(source, state, notes=(str(error),))
        write_atomically(path, draft.text.encode())
        self._known[str(page.id)] = path
        self._names.add(path.stem.casefold())
        return Imported(source, "imported", path, tuple(draft.warnings))

    def _free_path(self, page: Page) -> Path:
        """Only letters and digits of the title are used, so it cannot lead anywhere else."""
        words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", page.title or ""))
        name = "_".join([str(page.id), *words])[:60].rstrip("_")
        encoding = sys.getfilesystemencoding()
        name = name.encode(encoding, "ignore").decode(encoding)
        while name.casefold() in self._names:
            name += "_"
        return self._catalog.root / "cases" / f"{name}.yaml"


def _signatures_beside(page: Path) -> list[Signature]:
    if page.name.lower() != "readme.md":
        return []
    found = []
    for path in sorted(page.parent.iterdir()):
        try:
            if path.suffix.lower() in SOURCE_SUFFIXES:
                found.append(find_signature(read_text(path, 1024 * 1024).text, path))
        except InputError:
            continue
    return [each for each in found if each]


def new_problem(
    catalog: Catalog, name: str, pasted: str, source: Path | None
) -> tuple[Draft, bool]:
    """Writes cases/<name>.yaml. Returns it, and whether it is only the template."""
    name = unicodedata.normalize("NFC", name)
    if not _NAME.fullmatch(name) or _RESERVED_ON_WINDOWS.fullmatch(name):
        remedy = "Use up to 60 letters, digits, spaces, `_` and `-`."
        raise OldInputError(f"{excerpt(name)} cannot be a problem's name", remedy)
    for entry in catalog.own:
        if entry.name.casefold() == name.casefold():
            remedy = "Choose another name, or add to it with `judge add`."
            raise OldInputError("this problem already exists", remedy, entry.path)
    path = catalog.root / "cases" / f"{name}.yaml"
    try:
        page = read_pasted(pasted)
        draft = draft_problem(page, find_examples(page.blocks, page.starter, []), path)
    except NoExamplesError:
        draft = Draft(TEMPLATE, problem_from(Document(TEMPLATE, path)), [])
    except SkippedError as error:
        remedy = "Nothing was written. Correct the table, and try again."
        raise OldInputError(f"cannot read the examples: {error}", remedy, source) from error
    write_atomically(path, draft.text.encode())
    return draft, draft.text == TEMPLATE
