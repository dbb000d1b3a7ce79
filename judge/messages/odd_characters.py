"""Characters in code that cannot be seen, or that only look like the intended ones."""

from collections.abc import Sequence

from judge.messages.base import Message, Plural


class DeleteTheCharacter(Message):
    TEXT = (
        "On line {line}, column {column}, there is {name} (U+{code:04X}). It cannot be seen: "
        "delete it, or type that part of the line again."
    )
    line: int
    column: int
    name: Message
    code: int


class RetypeTheSpace(DeleteTheCharacter):
    TEXT = (
        "On line {line}, column {column}, there is {name} (U+{code:04X}). It only looks like a "
        "space: replace it with an ordinary one."
    )


class RetypeTheSign(DeleteTheCharacter):
    TEXT = (
        "On line {line}, column {column}, there is {name} (U+{code:04X}). "
        "Replace it with the plain {meant} of an English keyboard."
    )
    meant: str


class AndOtherOddCharacters(Message):
    TEXT = Plural(
        "count",
        "{first} There is {count:,} more such character: see line {lines:list}.",
        "{first} There are {count:,} more such characters: see line {lines:list}.",
    )
    first: Message
    count: int
    lines: Sequence[int]


class NonBreakingSpace(Message):
    TEXT = "a non-breaking space"


class ZeroWidthSpace(Message):
    TEXT = "a zero-width space"


class IdeographicSpace(Message):
    TEXT = "a full-width ideographic space"


class UnusualSpace(Message):
    TEXT = "an unusual space"


class InvisibleCharacter(Message):
    TEXT = "an invisible character"


class CurlyQuote(Message):
    TEXT = "a curly quote"


class Lookalike(Message):
    TEXT = "the look-alike {character}"
    character: str


class FullWidth(Lookalike):
    TEXT = "the full-width {character}"
