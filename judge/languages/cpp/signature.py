"""Reads solution()'s signature from C++ code."""

import re
from collections.abc import Iterator

from judge.languages.blanking import C_COMMENTS, QUOTED, without
from judge.languages.declarations import type_first
from judge.problems.model import Signature

_RAW_TEXT = r'R"(?P<mark>[^\s()\\]{0,16})\([\s\S]*?(?:\)(?P=mark)"|\Z)'
#: A number such as 1'000, whose apostrophe does not start a character literal.
_SEPARATED_NUMBER = r"\b\d\w{0,64}(?:'\w+)+"
COMMENTS_AND_STRINGS = (*C_COMMENTS, _RAW_TEXT, _SEPARATED_NUMBER, *QUOTED)
_DIRECTIVE = re.compile(r"\s*#\s*(\w*)(.*)")
_DEFINE = re.compile(r"#[ \t]*define[ \t]+(\w+)")
_SIMPLE_CONDITION = re.compile(r"(?P<negated>!?)(?:defined)?(?P<word>\w+)")


def read_signatures(source: str) -> list[Signature]:
    return type_first(enabled_code(source))


def enabled_code(source: str) -> str:
    """Returns the source without its comments, strings, directives and any disabled `solution`."""
    joined = re.sub(r"\\\r?\n", "", source)
    return "\n".join(_enabled_lines(without(joined, *COMMENTS_AND_STRINGS)))


def _enabled_lines(code: str) -> Iterator[str]:
    """Yields the lines, except directives and any `solution` that `#if 0` or the like disables."""
    defined = set(_DEFINE.findall(code))
    # For each open #if: its branches' conditions so far, with None for one that is not constant.
    opened: list[list[bool | None]] = []
    for line in code.split("\n"):
        directive = _DIRECTIVE.match(line)
        if not directive:
            if "solution" not in line or all(map(_may_be_enabled, opened)):
                yield line
            continue
        word, condition = directive[1], _condition(directive[1], directive[2], defined)
        if word.startswith("if"):
            opened.append([condition])
        elif word.startswith("el") and opened:
            opened[-1].append(condition)
        elif word == "endif" and opened:
            opened.pop()


def _condition(directive: str, text: str, defined: set[str]) -> bool | None:
    """Returns a condition's value, if it is a constant or a name that nothing defines."""
    found = _SIMPLE_CONDITION.fullmatch(re.sub(r"[\s()]", "", text))
    if not found or found["word"] in defined or found["word"].startswith("_"):
        return None
    word = found["word"]
    value = word == "true" or (word[0].isdigit() and bool(word.strip("0")))
    return value != (bool(found["negated"]) or directive.endswith("ndef"))


def _may_be_enabled(conditions: list[bool | None]) -> bool:
    return conditions[-1] is not False and True not in conditions[:-1]
