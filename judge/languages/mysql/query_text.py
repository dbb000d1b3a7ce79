"""Finds the parts of a query by its words and brackets, so that they can be changed."""

import re
from collections.abc import Iterator

from judge.languages.syntax import Replacement

#: A start and an end, counted in characters.
Span = tuple[int, int]
_CLAUSE_END = r"\b(?:from|where|group\s+by|having|order\s+by|limit|union|window)\b|[);]|\Z"
#: A text in quotes, as `QueryText.code` shows it.
TEXT = r"'~*'"
COLUMN = r"[\w.`]+"
_COMMENT_OR_TEXT = re.compile(
    r"""`[^`]*`|(?:--(?=\s)|#).*|(?s:/\*.*?\*/|('(?:[^'\\]|\\.|'')*'|"(?:[^"\\]|\\.|"")*"))"""
)


def _masked(found: re.Match[str]) -> str:
    if found[0].startswith("`"):  # A name stays, and a quote or a # inside it begins nothing.
        return found[0]
    return "'" + "~" * (len(found[0]) - 2) + "'" if found[1] else " " * len(found[0])


class QueryText:
    def __init__(self, source: str) -> None:
        self.source = source
        #: The source without comments, and with `~` for each character inside quotes.
        self.code = _COMMENT_OR_TEXT.sub(_masked, source)

    def find(self, pattern: str, span: Span | None = None) -> Iterator[re.Match[str]]:
        return re.compile(pattern, re.IGNORECASE).finditer(self.code, *span or (0, len(self.code)))

    def text(self, span: Span) -> str:
        return self.source[span[0] : span[1]]

    def line_at(self, offset: int) -> int:
        return self.source.count("\n", 0, offset) + 1

    def put(self, span: Span, text: str) -> Replacement:
        start, end = (len(self.source[:each].encode()) for each in span)
        return Replacement(start, end, text)

    def outside_brackets(self, pattern: str, start: int) -> Iterator[re.Match[str]]:
        """Yields the matches from `start` on that are not in brackets opened after it."""
        for found in self.find(pattern, (start, len(self.code))):
            passed = self.code[start : found.start()]
            if passed.count("(") == passed.count(")"):
                yield found

    def until(self, pattern: str, start: int) -> Span:
        ends = (each.start() for each in self.outside_brackets(pattern, start))
        return self._trimmed(start, next(ends, len(self.code)))

    def clauses(self, keyword: str) -> Iterator[Span]:
        """Yields what follows each use of a keyword, up to the next clause."""
        return (self.until(_CLAUSE_END, each.end()) for each in self.find(rf"\b{keyword}\b"))

    def split(self, span: Span, separator: str = ",") -> list[Span]:
        start, end = span
        cuts = [e.span() for e in self.outside_brackets(separator, start) if e.start() < end]
        starts, ends = [start, *(each[1] for each in cuts)], [*(each[0] for each in cuts), end]
        return list(map(self._trimmed, starts, ends))

    def _trimmed(self, start: int, end: int) -> Span:
        code = self.code[start:end]
        first = start + len(code) - len(code.lstrip())
        return first, first + len(code.strip())
