"""Reads solution()'s signature, and the names of classes, from Java code."""

import re

from judge.languages.blanking import C_COMMENTS, QUOTED, without
from judge.languages.declarations import type_first
from judge.problems.model import Signature

_TEXT_BLOCK = r'"""(?:[^\\]|\\[\s\S])*?(?:"""|\\?\Z)'
COMMENTS_AND_STRINGS = (*C_COMMENTS, _TEXT_BLOCK, *QUOTED)
_BRACE_OR_CLASS = re.compile(
    r"[{}]|\b(?P<public>public\s+(?:[\w@-]+\s+){0,4}?)?"
    r"(?:class|@?interface|enum|record)\s+(?P<name>[\w$]+)"
)


def read_signatures(source: str) -> list[Signature]:
    return type_first(_code(source))


def top_level_classes(source: str) -> dict[str, bool]:
    """Returns each one's name, in the source's order, and whether it is public."""
    depth, classes = 0, {}
    for found in _BRACE_OR_CLASS.finditer(_code(source)):
        if found["name"] and not depth:
            classes[found["name"]] = bool(found["public"])
        depth += (found[0] == "{") - (found[0] == "}")
    return classes


def public_class(source: str) -> str | None:
    return next((name for name, is_public in top_level_classes(source).items() if is_public), None)


def _code(source: str) -> str:
    return without(source, *COMMENTS_AND_STRINGS)
