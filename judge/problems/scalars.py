"""Converts unquoted YAML text to a value, and guesses its type when none is declared."""

import math
import re
import unicodedata

from judge.messages.case_values import (
    CurlyQuotes,
    FloatTooLarge,
    NotBool,
    NotNumber,
    NotWholeNumber,
    NullValue,
    NumberOrText,
    SpecialSpace,
    TooManyDigits,
)
from judge.messages.integers import parse_integer
from judge.problems.habits import habit_in

MOST_DIGITS = 100_000

_BOOLEANS = {"true": True, "True": True, "false": False, "False": False}
#: The unquoted words that stand for no value.
NULLS = ("null", "Null", "NULL", "~")
_INTEGER = re.compile(r"[-+]?[0-9]+")
_NUMBER = re.compile(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,5})?")
_GROUPED = re.compile(r"[-+]?[1-9][0-9]{0,2}(?:(?:,[0-9]{3})+|(?:_[0-9]{3})+)(?:\.[0-9]+)?")
_NUMBER_OR_TEXT = re.compile(
    r"[-+]?(?:0[0-9]+(?:\.[0-9]+)?|0x[0-9a-fA-F]+|0o[0-7]+|0b[01]+|\.(?i:inf|nan))"
    rf"|{_GROUPED.pattern}"
)
_CURLY_QUOTE = re.compile(r"^[“”‘’]|[“”‘’]$")
_SPACE_AT_AN_END = re.compile(r"^[\s\u200b\ufeff]|[\s\u200b\ufeff]$")
_SPECIAL_SPACE = re.compile(r"[\xa0\u2000-\u200b\u202f\u3000\ufeff]")


def special_space_in(text: str) -> SpecialSpace | None:
    """Returns an error that shows a space which is not the ordinary one, if there is any."""
    if not (found := _SPECIAL_SPACE.search(text)):
        return None
    shown = _SPECIAL_SPACE.sub("␣", text[max(0, found.start() - 20) : found.end() + 60])
    return SpecialSpace(shown.strip(), ord(found[0]), unicodedata.name(found[0]))


def _refuse_mistyped(text: str) -> None:
    if text.isascii():
        return
    if _CURLY_QUOTE.search(text):
        raise CurlyQuotes(text)
    if _SPACE_AT_AN_END.search(text) and (space := special_space_in(text)):
        raise space


def _is_small_count(text: str) -> bool:
    """Checks quickly for a short, plain, non-negative integer, which most scalars are."""
    return len(text) < 20 and text.isascii() and text.isdigit() and (text[0] != "0" or text == "0")


def guess(text: str) -> type:
    """Returns the type that unquoted text has when none is declared."""
    if _is_small_count(text):
        return int
    _refuse_mistyped(text)
    if text in _BOOLEANS:
        return bool
    if text in NULLS:
        raise NullValue(text)
    if _NUMBER_OR_TEXT.fullmatch(text):
        raise NumberOrText(text)
    if _NUMBER.fullmatch(text):
        return float if "." in text or "e-" in text.lower() else int
    return str


def read(text: str, kind: type) -> int | float | str | bool:
    """Converts unquoted text to a value of the given type."""
    if kind is int and _is_small_count(text):
        return int(text)
    _refuse_mistyped(text)
    if kind is str:
        return text
    if kind is bool:
        if text not in _BOOLEANS:
            raise NotBool(text)
        return _BOOLEANS[text]
    digits = re.sub("[,_]", "", text) if _GROUPED.fullmatch(text) else text
    if not _NUMBER.fullmatch(digits):
        raise habit_in(text) or NotNumber(text, kind.__name__)
    return _whole(digits) if kind is int else _finite(digits)


def _whole(text: str) -> int:
    exponent = text.lower().partition("e")[2]
    if len(text) + abs(int(exponent or 0)) > MOST_DIGITS:
        raise TooManyDigits(text, MOST_DIGITS)
    if _INTEGER.fullmatch(text):
        return parse_integer(text)
    from decimal import Decimal
    from fractions import Fraction

    number = Fraction(Decimal(text))
    if number.denominator != 1:
        raise NotWholeNumber(text)
    return number.numerator


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise FloatTooLarge(text)
    return number
