"""Tells Swift code from its comments and strings, and reads the declarations of solution()."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from judge.languages.blanking import blanked_with_nested_comments
from judge.problems.model import Signature
from judge.problems.types import UNKNOWN, ValueType

_RAW_TEXT = r'(?<!#)(?P<hashes>#+)"[\s\S]*?(?:"(?P=hashes)|\Z)'
_LONG_TEXT = r'"""(?:[^\\]|\\[\s\S])*?(?:"""|\Z)'
#: The code inside `\( )` may have strings and brackets of its own.
_INTERPOLATION = r"\\\((?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*\)"
_TEXT = rf'"(?:[^"\\\n]|{_INTERPOLATION}|\\.)*"?'
_BRACKET_OR_COMMA = re.compile(r"->|[(\[<]|[)\]>]|,")
_BRACE_OR_HEAD = re.compile(r"[{}]|\bfunc\s+solution\s*\(")
_PARAMETER = re.compile(
    r"\s*(?P<label>`?\w+`?)(?:\s+(?P<name>`?\w+`?))?\s*:\s*(?P<inout>inout\b)?(?P<type>[^=]+)(?P<default>=)?"
)
_RETURNS = re.compile(r"\s*(?:throws\s*)?->([^{]*)")
_SCALARS: dict[str, type] = {"String": str, "Character": str, "Bool": bool}
_SCALARS |= dict.fromkeys(("Int", "Int64", "Int32", "UInt", "UInt64"), int)
_SCALARS |= dict.fromkeys(("Double", "Float"), float)


class Parameter(NamedTuple):
    #: What a call writes before its argument, or "_" for nothing.
    label: str
    name: str
    type: str
    is_inout: bool
    has_default: bool


class Declaration(NamedTuple):
    parameters: list[Parameter]
    returns: str


def read_signatures(source: str) -> list[Signature]:
    def signature(declaration: Declaration) -> Signature:
        types = {each.name.strip("`"): _value_type(each.type) for each in declaration.parameters}
        return Signature(types, _value_type(declaration.returns), named=True)

    return [signature(each) for each in declarations(source)]


def declarations(source: str) -> Iterator[Declaration]:
    """Yields each `solution` that is outside any braces, as only those can be called."""
    code, depth = code_of(source), 0
    for found in _BRACE_OR_HEAD.finditer(code):
        depth += {"{": 1, "}": -1}.get(found[0], 0)
        if depth or len(found[0]) == 1:
            continue
        texts, end = _listed(code, found.end())
        matches = [_PARAMETER.match(each) for each in texts if each.strip()]
        if all(matches):
            returns = _RETURNS.match(code, end)
            parameters = [_parameter(each) for each in matches if each]
            yield Declaration(parameters, returns[1].strip() if returns else "Void")


def _parameter(found: re.Match[str]) -> Parameter:
    label, kind = found["label"], " ".join(found["type"].split())
    return Parameter(
        label, found["name"] or label, kind, *map(bool, found.group("inout", "default"))
    )


def _listed(code: str, start: int) -> tuple[list[str], int]:
    """Returns the items of a list in brackets that starts there, and where the list ends."""
    items, depth = [], 0
    for mark in _BRACKET_OR_COMMA.finditer(code, start):
        depth += (mark[0] in "([<") - (mark[0] in ")]>")
        if depth < 0 or (not depth and mark[0] == ","):
            items.append(code[start : mark.start()])
            start = mark.end()
        if depth < 0:
            break
    return items, start


def _value_type(text: str) -> ValueType:
    found = re.fullmatch(r"((?:\[|Array<)*)(\w+)[\]>]*", text.replace(" ", ""))
    if not (found and found[2] in _SCALARS):
        return UNKNOWN
    return ValueType(_SCALARS[found[2]], found[1].count("[") + found[1].count("<"))


def code_of(source: str) -> str:
    """Returns the source with its comments and strings blanked out."""
    return blanked_with_nested_comments(source, _RAW_TEXT, _LONG_TEXT, _TEXT)
