"""Parses a format, such as `{at=00:00..23:59} {0000..9999} {IN|OUT}`."""

import re
from functools import cache

from judge.constraints.formats.fields import (
    Field,
    Literal,
    OneOf,
    Range,
    Reference,
    Repeat,
    Series,
    Source,
    Word,
)
from judge.constraints.formats.format import Format
from judge.constraints.formats.notations import notation_of
from judge.constraints.spelling import alphabet
from judge.messages import formats as said

MOST_DEPTH, MOST_CHARACTERS = 10, 2_000_000

_COUNT = r"\*(?P<least>[0-9]{1,9})(?:\.\.(?P<most>[0-9]{1,9}))?"
_WHOLE_OPTION = r"(?=[|}])"
_NAME = re.compile(r"([^\W\d]\w*)=")
_RANGE = re.compile(rf"(-?[0-9][-0-9:./]*?)\.\.(?=-?[0-9])([^{{|}}]*){_WHOLE_OPTION}")
_WORD = re.compile(rf"\[(?P<letters>(?:\\.|[^\]\\])+)\](?:{_COUNT})?{_WHOLE_OPTION}")
_REFERENCE = re.compile(rf"@(\w+)(?:\.(\w+))?{_WHOLE_OPTION}")
_REPEAT = re.compile(_COUNT)
_OUTER_TEXT, _INNER_TEXT = (re.compile(rf"(?:\\.?|[^{{}}\\{bar}])+") for bar in ("", "|"))


@cache
def parse_format(spelling: str) -> Format:
    root = _Parser(spelling, "").whole()
    texts = "".join(field.text for field in root.walk() if isinstance(field, Literal))
    if root.longest > MOST_CHARACTERS:
        raise said.FormatTooLarge(MOST_CHARACTERS, MOST_DEPTH)
    # Parse again, now that the literal characters that can end a reference are known.
    return Format(_Parser(spelling, re.sub(r"\w", "", texts)).whole())


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", r"\1", text)


def _counts(found: re.Match[str]) -> tuple[int, int]:
    least = int(found["least"] or 1)
    most = int(found["most"] or least)
    if least > most:
        raise said.BadRange(found[0])
    return least, most


def _range(spelling: str, first: str, last: str) -> Range:
    if notation := notation_of(first):
        low, high = notation.read(first), notation.read(last)
        if (
            low is not None
            and high is not None
            and low <= high
            and notation.pattern.fullmatch(last)
        ):
            return Range(notation, low, high)
    raise said.BadRange(spelling)


class _Parser:
    def __init__(self, spelling: str, separators: str) -> None:
        self._spelling, self._at = spelling, 0
        self._up_to_a_separator = re.compile(f"[^\n{re.escape(separators)}]+")

    def whole(self) -> Field:
        root = self._series(0)
        if self._at < len(self._spelling):
            raise said.UnpairedBrace
        return root

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._spelling, self._at):
            self._at = found.end()
        return found

    def _skip(self, mark: str) -> bool:
        is_there = self._spelling.startswith(mark, self._at)
        self._at += is_there
        return is_there

    def _series(self, depth: int) -> Field:
        items: list[Field] = []
        while True:
            if found := self._take(_INNER_TEXT if depth else _OUTER_TEXT):
                items.append(Literal(_unescaped(found[0])))
            elif self._skip("{"):
                items.append(self._repeated(self._braces(depth + 1)))
            else:
                return items[0] if len(items) == 1 else Series(tuple(items))

    def _braces(self, depth: int) -> Field:
        if depth > MOST_DEPTH:
            raise said.FormatTooLarge(MOST_CHARACTERS, MOST_DEPTH)
        start, named = self._at, self._take(_NAME)
        options = [self._option(depth)]
        while self._skip("|"):
            options.append(self._option(depth))
        if not self._skip("}"):
            raise said.UnpairedBrace
        if len(options) == 1 and isinstance(options[0], Literal):  # Likely a misspelt field.
            raise said.UnknownField("{" + self._spelling[start : self._at])
        # A reference takes almost any text, so the other options get the first try.
        options.sort(key=lambda option: isinstance(option, Reference))
        is_bare = len(options) == 1 and not named
        return options[0] if is_bare else OneOf(tuple(options), named[1] if named else "")

    def _repeated(self, field: Field) -> Field:
        if not (found := self._take(_REPEAT)):
            return field
        for part in field.walk():
            if isinstance(part, OneOf) and part.name:
                raise said.RepeatedName(part.name)
        return Repeat(field, *_counts(found))

    def _option(self, depth: int) -> Field:
        if found := self._take(_RANGE):
            return _range(found[0], found[1], found[2])
        if found := self._take(_WORD):
            letters, (least, most) = alphabet(_unescaped(found["letters"])), _counts(found)
            return Word(re.compile(f"[{re.escape(letters)}]{{0,{most}}}"), least, most, letters)
        if found := self._take(_REFERENCE):
            return Reference(self._up_to_a_separator, 1, Source(found[1], found[2] or ""))
        return self._series(depth)
