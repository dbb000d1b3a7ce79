"""Finds solution()'s signature in starter code, in any of the site's usual languages."""

import re

from judge.problems.model import Signature
from judge.problems.types import UNKNOWN, ValueType

_DECLARATION = re.compile(
    r"^[ \t]*(?:public |static )*(?P<before>[\w<>\[\]:* ]+?) *"
    r"\bsolution *\((?P<params>[^()]{0,500})\)"
    r"(?: *(?::|->) *(?P<after>[\w<>\[\] ]+))?",
    re.MULTILINE,
)
_UNTYPED = ("def", "function", "fun", "func")
_SCALARS = ((str, "str|char"), (bool, "bool"), (float, "double|float"), (int, "int|long|short"))


def _type_spelt(text: str) -> ValueType:
    text = text.lower()
    depth = len(re.findall(r"\[ *\]|vector|arraylist|list|array", text))
    scalar = next((scalar for scalar, words in _SCALARS if re.search(words, text)), None)
    return ValueType(scalar, depth) if scalar and "*" not in text else UNKNOWN


def _parameter(text: str) -> tuple[str, ValueType]:
    text = text.partition("=")[0]
    if found := re.fullmatch(r"\s*(?:_ )?(\w+)\s*:(?!:)(.*)", text, re.DOTALL):
        return found[1], _type_spelt(found[2])
    name = [*re.finditer(r"\w+", text)][-1]
    return name[0], _type_spelt(text[: name.start()] + text[name.end() :])


def find_signature(code: str) -> Signature | None:
    for found in _DECLARATION.finditer(code):
        before = found["before"].strip()
        returns = _type_spelt(found["after"] or "" if before in _UNTYPED else before)
        if before in _UNTYPED or returns.scalar:
            parts = [part for part in found["params"].split(",") if re.match(r"\s*\w", part)]
            params = dict(map(_parameter, parts))
            if all(name.isidentifier() for name in params):
                return Signature(params, returns, named=True)
    return None
