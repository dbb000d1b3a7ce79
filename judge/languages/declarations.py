"""Reads declarations of `solution` in the two shapes that languages give them.

    long solution(int[] a)              the type first
    fun solution(a: IntArray): Long     a keyword first

Each language removes its own comments and string literals first: see `blanking.py`.
"""

import re

from judge.problems.model import Signature
from judge.problems.types import UNKNOWN, ValueType

_CALL = re.compile(r"\bsolution\s{0,80}\((?P<params>[^()]{0,1000})\)")
_TYPE_BEFORE = re.compile(r"[\w<>\[\]:*& \t]*")
_TYPE_AFTER = re.compile(r" *(?::|->) *([\w<>\[\] ]+)")
#: A list in which an array is followed by its length, as in `size_t a_len`. That is no parameter of
#: the problem, so such a declaration is left to the language that writes it.
_HAS_A_LENGTH = re.compile(r"[^<]*\bsize_t \w+_(?:len|rows)\b")
_LONGEST_TYPE = 200
_SCALARS = ((str, "str|char"), (bool, "bool"), (float, "double|float"), (int, "int|long|short"))


def type_first(code: str) -> list[Signature]:
    """Returns the declarations that start with a type that a problem could have."""
    plain = (call for call in _CALL.finditer(code) if not _HAS_A_LENGTH.match(call["params"]))
    calls = ((call, _type_named(_words_before(call))) for call in plain)
    found = (signature_of(call["params"], returns) for call, returns in calls if returns.scalar)
    return [each for each in found if each]


def keyword_first(code: str, keyword: str) -> list[Signature]:
    """Returns the declarations that start with the keyword."""
    found = []
    for call in _CALL.finditer(code):
        if _words_before(call).split()[-1:] == [keyword]:
            after = _TYPE_AFTER.match(code, call.end())
            found.append(signature_of(call["params"], _type_named(after[1] if after else "")))
    return [each for each in found if each]


def signature_of(params: str, returns: ValueType = UNKNOWN) -> Signature | None:
    """Parses a parameter list. Returns None if a parameter has no name."""
    if re.search(r"\[\s*,", params):  # The comma of `int[,]` separates no parameters.
        return None
    types = dict(_parameter(part) for part in params.split(",") if re.match(r"\s*\w", part))
    return Signature(types, returns, named=True) if all(map(str.isidentifier, types)) else None


def _words_before(call: re.Match[str]) -> str:
    before = call.string[max(0, call.start() - _LONGEST_TYPE) : call.start()].rstrip()
    backwards = _TYPE_BEFORE.match(before[::-1])
    return backwards[0][::-1] if backwards else ""


def scalar_named(text: str) -> type | None:
    return next((scalar for scalar, words in _SCALARS if re.search(words, text.lower())), None)


def _type_named(text: str) -> ValueType:
    text = text.lower()
    depth = len(re.findall(r"\[ *\]|vector|arraylist|list|array", text))
    scalar = scalar_named(text)
    return ValueType(scalar, depth) if scalar and "*" not in text else UNKNOWN


def _parameter(text: str) -> tuple[str, ValueType]:
    text = text.partition("=")[0]
    if found := re.fullmatch(r"\s*(?:_ )?(\w+)\s*:(?!:)(.*)", text, re.DOTALL):
        return found[1], _type_named(found[2])
    name = [*re.finditer(r"\w+", text)][-1]
    return name[0], _type_named(text[: name.start()] + text[name.end() :])
