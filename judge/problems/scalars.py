"""What unquoted text means, with a declared type and without one."""

import math
import re

from judge.problems.errors import (
    excerpt,
)

MOST_DIGITS = 100_000

_BOOLEANS = {"true": True, "True": True, "false": False, "False": False}
_NULLS = {"null", "Null", "NULL", "~"}
_INTEGER = re.compile(r"[-+]?[0-9]+")
_NUMBER = re.compile(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,5})?")
_GROUPED = re.compile(r"[-+]?[1-9][0-9]{0,2}(?:(?:,[0-9]{3})+|(?:_[0-9]{3})+)(?:\.[0-9]+)?")
_NUMBER_OR_TEXT = re.compile(
    r"[-+]?(?:0[0-9]+(?:\.[0-9]+)?|0x[0-9a-fA-F]+|0o[0-7]+|0b[01]+|\.(?i:inf|nan))"
    r"|\u2212[0-9.]+|" + _GROUPED.pattern
)
_MISTYPED = (
    (re.compile(r"^[“”‘’]|[“”‘’]$"), "has curly quotes", "Use straight quotes."),
    (
        re.compile(r"^[\s\u200b\ufeff]|[\s\u200b\ufeff]$"),
        "starts or ends with a special space",
        "Delete it, or put the text in double quotes.",
    ),
)


class MisreadError(Exception):
    """Its arguments are a cause and a remedy."""


def _refuse_mistyped(text: str) -> None:
    if not text.isascii():
        for pattern, fault, remedy in _MISTYPED:
            if pattern.search(text):
                raise MisreadError(f"{excerpt(text)} {fault}", remedy)


def _is_small_count(text: str) -> bool:
    """The commonest scalar by far, told without a pattern."""
    return len(text) < 20 and text.isascii() and text.isdigit() and (text[0] != "0" or text == "0")


def guess(text: str) -> type:
    if _is_small_count(text):
        return int
    _refuse_mistyped(text)
    if text in _BOOLEANS:
        return bool
    if text in _NULLS:
        cause = f"{excerpt(text)} means no value, and a case always has one"
        raise MisreadError(cause, f'If it is text, write "{text}".')
    if _NUMBER_OR_TEXT.fullmatch(text):
        remedy = "Put text in double quotes, write a number in plain digits, or declare the type."
        raise MisreadError(f"{excerpt(text)} could be a number or text", remedy)
    if _NUMBER.fullmatch(text):
        return float if "." in text or "e-" in text.lower() else int
    return str


def read(text: str, kind: type) -> int | float | str | bool:
    if kind is int and _is_small_count(text):
        return int(text)
    _refuse_mistyped(text)
    if kind is str:
        return text
    if kind is bool:
        if text not in _BOOLEANS:
            raise MisreadError(f"{excerpt(text)} is not a bool", "Write `true` or `false`.")
        return _BOOLEANS[text]
    digits = re.sub("[,_]", "", text) if _GROUPED.fullmatch(text) else text
    if not _NUMBER.fullmatch(digits):
        cause = f"{excerpt(text)} is not a number, and the type here is {kind.__name__}"
        raise MisreadError(cause, "Correct the value, or the type.")
    return _whole(digits) if kind is int else _finite(digits)


def _whole(text: str) -> int:
    exponent = text.lower().partition("e")[2]
    if len(text) + abs(int(exponent or 0)) > MOST_DIGITS:
        cause = f"{excerpt(text)} has more than {MOST_DIGITS:,} digits"
        raise MisreadError(cause, "If it is text, put it in double quotes.")
    if _INTEGER.fullmatch(text):
        return int(text)
    from fractions import Fraction

    number = Fraction(text)
    if number.denominator != 1:
        cause = f"{excerpt(text)} is not a whole number, and the type here is int"
        raise MisreadError(cause, "Correct the value, or declare `float`.")
    return number.numerator


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise MisreadError(f"{excerpt(text)} is too large for a float", "Correct the value.")
    return number
