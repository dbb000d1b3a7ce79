"""Reads a problem file into a Problem."""

import re
import unicodedata
from collections import abc
from typing import Protocol

from judge.messages.problem_file import (
    DiffersFromLibrary,
    KeyNotInStyle,
    NoCasesKey,
    UnknownStyle,
)
from judge.problems import settings
from judge.problems.case_reader import CaseReader
from judge.problems.document import Document
from judge.problems.hidden import read_hidden
from judge.problems.hooks import Hooks
from judge.problems.model import (
    NOT_UNDERSTOOD,
    Case,
    Constraint,
    Limits,
    Problem,
    Signature,
)
from judge.problems.nodes import is_empty

SQL_KEYS = ("tables", "columns", "order")
PROBLEM_KEYS = (
    *("id", "title", "level", "tags", "sets", "url", "statement", "extends", "style"),
    *("params", "returns", "constraints", "guesses", "limits", "compare", "cases", "hidden"),
    *SQL_KEYS,
)


class Style(Protocol):
    """What a kind of problem (function, stdio or sql) must provide to have its files read."""

    @property
    def refused_keys(self) -> tuple[str, ...]: ...

    def read_cases(self, reader: CaseReader) -> tuple[Signature, list[Case]]: ...


def read_document(
    document: Document, styles: abc.Mapping[str, Style], original: Problem | None = None
) -> Problem:
    """Returns the problem that a file describes. The first of `styles` is the default.

    A file that adds to a library problem is read with the style, types and limits of that
    `original`, so it need not repeat them.
    """
    fields = document.fields(document.root, PROBLEM_KEYS)
    if not (original or "cases" in fields):
        raise document.error(0, NoCasesKey())
    given = {key: node for key, node in fields.items() if not is_empty(node)}

    def words(key: str) -> str | None:
        return document.words(given[key]) if key in given else None

    def lines(key: str) -> list[Constraint]:
        items = document.items(given[key], key) if key in given else []
        return [Constraint(document.words(item), document.line(item.start)) for item in items]

    style = words("style") or (original.style if original else next(iter(styles)))
    if style not in styles:
        raise document.error(given["style"], UnknownStyle(style, list(styles)))
    if original and style != original.style:
        raise document.error(given["style"], DiffersFromLibrary(original.name))
    for key in styles[style].refused_keys:
        if key in given:
            raise document.error(given[key], KeyNotInStyle(style, key))
    limits = settings.read_limits(
        document, given.get("limits"), original.limits if original else Limits()
    )
    signature, cases = styles[style].read_cases(CaseReader(document, given, limits, original))
    return Problem(
        name=unicodedata.normalize("NFC", document.path.stem),
        path=document.path,
        style=style,
        signature=signature,
        cases=cases,
        limits=limits,
        comparison=settings.read_comparison(document, given.get("compare")),
        constraints=lines("constraints"),
        not_understood=re.findall(rf"(?m)^ *{NOT_UNDERSTOOD} *([^\r\n]*)", document.text),
        hidden=read_hidden(document, given.get("hidden")),
        hooks=Hooks(document.path.with_suffix(".py")),
        id=settings.read_whole_number(document, given.get("id"), "id"),
        title=words("title"),
        level=settings.read_whole_number(document, given.get("level"), "level"),
        tags=[tag.text for tag in lines("tags")],
        url=words("url"),
        statements=settings.read_by_language(document, given.get("statement")),
        sets=[name.text for name in lines("sets")],
        guesses=lines("guesses") if "guesses" in fields else None,
        extends_library=settings.read_extends(document, given.get("extends")),
    )
