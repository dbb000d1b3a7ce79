"""Brings problems into the workspace, from pages and pasted tables. None is ever replaced."""

import os
import re
import sys
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from judge.app.context import Context
from judge.app.events import Event, Events, Progress
from judge.app.name_clashes import take_the_name
from judge.app.start import AttemptReady, make_attempt
from judge.app.status import Status, status_after
from judge.importing.examples import examples_joining, find_examples
from judge.importing.fetch import fetch, page_url
from judge.importing.pages import MOST_BYTES, Page, read_page, read_pasted
from judge.importing.problem_text import Draft, draft_extension, draft_problem, draft_template
from judge.importing.sources import pages_in, signatures_beside
from judge.messages.base import Message
from judge.messages.errors import InputError
from judge.messages.importing import (
    BadProblemName,
    LibraryKept,
    NoExamples,
    NoSuchSource,
    NoTableFound,
    NotAPageError,
    NotAProblemPage,
    NothingImported,
    PageLacksId,
    PagesRead,
    ProblemExists,
    SkippedError,
    UnreadableExamples,
)
from judge.problems.model import Problem, Signature
from judge.problems.text import read_text, write_atomically
from judge.workspace.places import PROBLEMS
from judge.workspace.shelf import Entry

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
    #: A URL or an id, or a file's path that starts as it was typed.
    source: str
    state: PageState
    #: The problem's file, if it was imported or kept.
    path: Path | None = None
    #: Why it was neither.
    reason: InputError | None = None
    warnings: tuple[Message, ...] = ()
    has_hidden_tests: bool = False
    #: Whether it was written without a case, since no example could be used.
    lacks_cases: bool = False


class ProblemWritten(Event):
    problem: Problem
    #: True if there were no examples to make it from.
    is_template: bool
    warnings: Sequence[Message]


@dataclass(frozen=True, kw_only=True)
class ImportReport:
    pages: list[PageResult]
    errors: list[InputError]

    @property
    def status(self) -> Status:
        return status_after(self.errors)

    def having(self, state: PageState) -> list[PageResult]:
        return [page for page in self.pages if page.state is state]


def import_pages(context: Context, sources: Sequence[str]) -> Events[ImportReport]:
    """Imports saved pages, folders of them, URLs and ids. A bad source stops nothing else.

    The sources that could not be read are in the report's `errors`, and are not yielded.
    """
    importer = _Importer(context)
    pages: list[PageResult] = []
    errors: list[InputError] = []
    for source in sources:
        try:
            for page in importer.from_source(source):
                pages.append(page)
                yield Progress(PagesRead(len(pages)))
        except InputError as error:
            errors.append(error)
    if not (errors or any(page.path for page in pages)):
        errors.append(NothingImported())
    return ImportReport(pages=pages, errors=errors)


def new_problem(
    context: Context, name: str, pasted: str, source: Path | None = None
) -> Events[AttemptReady]:
    """Makes a problem and an attempt from pasted text, which errors place in `source`."""
    path, is_template = _new_problem_file(context, name), False
    try:
        page = read_pasted(pasted)
        draft = draft_problem(page, find_examples(page), path)
    except NoExamples:
        draft, is_template = draft_template(path), True
    except SkippedError as error:
        raise UnreadableExamples(error).at(source) from error
    context.stop_if_cancelled()
    yield from keep_draft(context, draft)
    attempt = make_attempt(context, context.catalog.find(str(path)))
    if is_template and pasted.strip():
        yield NoTableFound()
    yield ProblemWritten(draft.problem, is_template, draft.warnings)
    yield attempt
    return attempt


def preview(context: Context, text: str, name: str) -> Draft | Path:
    """Returns what a page or a pasted table would become, or the file that has it already.

    Nothing is written. The name is for a problem that has no id.
    """
    drafts: list[Draft] = []
    page = _Importer(context, drafts.append).from_text(text, "")
    if page.path:
        return drafts[0] if drafts else page.path
    if page.reason and not isinstance(page.reason, NotAProblemPage | PageLacksId):
        raise page.reason
    pasted = read_pasted(text)
    return draft_problem(pasted, find_examples(pasted), _new_problem_file(context, name))


def keep_draft(context: Context, draft: Draft) -> Events[None]:
    if os.path.lexists(draft.problem.path):
        raise ProblemExists().at(draft.problem.path)
    catalog = context.catalog  # Loaded first: `take_the_name` needs it without the new file.
    _write(draft)
    if not draft.problem.extends_library:
        yield from take_the_name(catalog, draft.problem.name)


def _write(draft: Draft) -> None:
    write_atomically(draft.problem.path, draft.text.encode())


def checked_name(name: str) -> str:
    """Returns a problem's name as it is stored, if every system can have a file of that name."""
    name = unicodedata.normalize("NFC", name)
    if not _NAME.fullmatch(name) or _RESERVED_ON_WINDOWS.fullmatch(name):
        raise BadProblemName(name)
    return name


def _new_problem_file(context: Context, name: str) -> Path:
    name = checked_name(name)
    for entry in context.catalog.own:
        if entry.name.casefold() == name.casefold():
            raise ProblemExists().at(entry.path)
    return _problem_file(context, name)


class _Importer:
    """Imports pages one by one, and remembers the ids and names that are taken."""

    def __init__(self, context: Context, keep: Callable[[Draft], None] = _write) -> None:
        self._keep = keep
        self._context, catalog = context, context.catalog
        self._own = {entry.key: entry.path for entry in reversed(catalog.own)}
        self._names = {entry.name.casefold() for entry in catalog.own}

    def from_source(self, source: str) -> Iterator[PageResult]:
        self._context.stop_if_cancelled()
        place = self._context.folder / source
        if source and os.path.exists(place):
            for path in pages_in(place) if os.path.isdir(place) else [place]:
                self._context.stop_if_cancelled()
                yield self._from_file(path, str(source / path.relative_to(place)))
        elif url := page_url(source):
            text = fetch(url)
            self._context.stop_if_cancelled()
            yield self.from_text(text, source)
        else:
            raise NoSuchSource(source)

    def _from_file(self, path: Path, source: str) -> PageResult:
        try:
            text, hints = read_text(path, MOST_BYTES).text, signatures_beside(path)
        except InputError as error:
            return PageResult(source, PageState.SKIPPED, reason=error)
        return self.from_text(text, source, hints)

    def from_text(self, text: str, source: str, hints: Sequence[Signature] = ()) -> PageResult:
        try:
            page = read_page(text)
            if page.id is None:
                raise PageLacksId
            if known := self._own.get(page.id):
                return PageResult(source, PageState.KEPT, known)
            if shipped := self._context.catalog.with_key(page.id):
                return self._extend(shipped, page, source)
            path = self._free_path(_problem_file(self._context, _name_for(page)))
            draft = draft_problem(page, find_examples(page, hints), path)
        except SkippedError as error:
            state = PageState.OTHER if isinstance(error, NotAPageError) else PageState.SKIPPED
            return PageResult(source, state, reason=error.with_traceback(None))
        return self._add(draft, source)

    def _extend(self, shipped: Entry, page: Page, source: str) -> PageResult:
        """Saves a page as additions to the library's problem, keeping its name and attempts."""
        original = self._context.problem(shipped)
        path = self._context.catalog.writable_path(shipped)
        try:
            examples = examples_joining(page, original)
            draft = draft_extension(page, examples, original, self._free_path(path))
        except SkippedError as error:
            return PageResult(source, PageState.KEPT, shipped.path, warnings=(LibraryKept(error),))
        return self._add(
            draft, source, has_hidden_tests=bool(original.hidden and original.hidden.tests)
        )

    def _add(self, draft: Draft, source: str, has_hidden_tests: bool = False) -> PageResult:
        path = draft.problem.path
        self._keep(draft)
        self._own[draft.problem.id or path.stem] = path
        self._names.add(path.stem.casefold())
        return PageResult(
            source,
            PageState.IMPORTED,
            path,
            warnings=draft.warnings,
            has_hidden_tests=has_hidden_tests,
            lacks_cases=not draft.problem.cases,
        )

    def _free_path(self, path: Path) -> Path:
        while path.stem.casefold() in self._names:
            path = path.with_stem(path.stem + "_")
        return path


def _name_for(page: Page) -> str:
    """Makes a file name from the id and the title's letters and digits, so it is never a path."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", page.title or ""))
    name = "_".join([str(page.id), *words])[:60].rstrip("_")
    encoding = sys.getfilesystemencoding()
    return name.encode(encoding, "ignore").decode(encoding)


def _problem_file(context: Context, name: str) -> Path:
    return context.catalog.root / PROBLEMS / f"{name}.yaml"
