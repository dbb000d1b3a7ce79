"""Brings problems into the workspace, from pages and pasted tables. None is ever replaced."""

import re
import sys
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from judge.importing.examples import find_examples
from judge.importing.pages import MOST_BYTES, Page, read_page, read_pasted
from judge.importing.problem_text import Draft, draft_extension, draft_problem, draft_template
from judge.importing.sources import signatures_beside
from judge.kinds.registry import read_problem
from judge.messages.base import Message
from judge.messages.errors import InputError
from judge.messages.importing import (
    BadProblemName,
    LibraryKept,
    NoExamples,
    NotAPageError,
    OtherStyleInLibrary,
    PageLacksId,
    ProblemExists,
    SkippedError,
    UnreadableExamples,
)
from judge.problems.model import Signature
from judge.problems.text import read_text, write_atomically
from judge.workspace.catalog import Catalog, Entry
from judge.workspace.places import PROBLEMS

_NAME = re.compile(r"\w[\w -]{0,59}(?<! )")
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


class PageState(Enum):
    IMPORTED = "imported"
    #: The problem was there already.
    KEPT = "kept"
    SKIPPED = "skipped"
    #: Not a problem of this site.
    OTHER = "other"


@dataclass(frozen=True)
class PageResult:
    #: A file, or a URL or an id as it was typed.
    source: Path | str
    state: PageState
    #: The problem's file, if it was imported or kept.
    path: Path | None = None
    #: Why it was neither.
    reason: InputError | None = None
    warnings: tuple[Message, ...] = ()
    has_hidden_tests: bool = False


class Importer:
    """Imports pages one by one, and remembers the ids and names that are taken."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._own = {entry.heading.id: entry.path for entry in reversed(catalog.own)}
        self._library = {entry.heading.id: entry for entry in catalog.library}
        self._names = {entry.name.casefold() for entry in catalog.own}

    def from_file(self, path: Path) -> PageResult:
        try:
            text, hints = read_text(path, MOST_BYTES).text, signatures_beside(path)
        except InputError as error:
            return PageResult(path, PageState.SKIPPED, reason=error)
        return self.from_text(text, path, hints)

    def from_text(
        self, text: str, source: Path | str, hints: Sequence[Signature] = ()
    ) -> PageResult:
        try:
            page = read_page(text)
            if page.id is None:
                raise PageLacksId
            if known := self._own.get(str(page.id)):
                return PageResult(source, PageState.KEPT, known)
            if shipped := self._library.get(str(page.id)):
                return self._extend(shipped, page, source)
            draft = draft_problem(
                page, find_examples(page, hints), self._free_path(_name_for(page))
            )
        except SkippedError as error:
            state = PageState.OTHER if isinstance(error, NotAPageError) else PageState.SKIPPED
            return PageResult(source, state, reason=error.with_traceback(None))
        return self._write(draft, source)

    def _extend(self, shipped: Entry, page: Page, source: Path | str) -> PageResult:
        """Joins a page to the library's problem, under its name so that attempts still count."""
        original = read_problem(shipped.path)
        try:
            # The library's constraints and reference rely on its own names and types.
            examples = find_examples(page._replace(starter=original.signature))
            if examples.style != original.style:
                raise OtherStyleInLibrary
            draft = draft_extension(page, examples, self._free_path(shipped.name))
        except SkippedError as error:
            return PageResult(source, PageState.KEPT, shipped.path, warnings=(LibraryKept(error),))
        return self._write(draft, source, has_hidden_tests=original.hidden is not None)

    def _write(
        self, draft: Draft, source: Path | str, has_hidden_tests: bool = False
    ) -> PageResult:
        path = draft.problem.path
        write_atomically(path, draft.text.encode())
        self._own[str(draft.problem.id)] = path
        self._names.add(path.stem.casefold())
        return PageResult(
            source,
            PageState.IMPORTED,
            path,
            warnings=draft.warnings,
            has_hidden_tests=has_hidden_tests,
        )

    def _free_path(self, name: str) -> Path:
        while name.casefold() in self._names:
            name += "_"
        return _problem_file(self._catalog, name)


def _name_for(page: Page) -> str:
    """Returns a file's name with only the title's letters and digits, so it leads nowhere else."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", page.title or ""))
    name = "_".join([str(page.id), *words])[:60].rstrip("_")
    encoding = sys.getfilesystemencoding()
    return name.encode(encoding, "ignore").decode(encoding)


def _problem_file(catalog: Catalog, name: str) -> Path:
    return catalog.root / PROBLEMS / f"{name}.yaml"


def new_problem(
    catalog: Catalog, name: str, pasted: str, source: Path | None
) -> tuple[Draft, bool]:
    """Writes cases/<name>.yaml. Returns it, and whether it is only the template."""
    name = unicodedata.normalize("NFC", name)
    if not _NAME.fullmatch(name) or _RESERVED_ON_WINDOWS.fullmatch(name):
        raise BadProblemName(name)
    for entry in catalog.own:
        if entry.name.casefold() == name.casefold():
            raise ProblemExists().at(entry.path)
    path, is_template = _problem_file(catalog, name), False
    try:
        page = read_pasted(pasted)
        draft = draft_problem(page, find_examples(page), path)
    except NoExamples:
        draft, is_template = draft_template(path), True
    except SkippedError as error:
        raise UnreadableExamples(error).at(source) from error
    write_atomically(path, draft.text.encode())
    return draft, is_template
