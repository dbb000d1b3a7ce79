"""Reads solution()'s signature from C# code."""

import re

from judge.languages.blanking import C_COMMENTS, QUOTED, without
from judge.languages.declarations import type_first
from judge.problems.model import Signature

_RAW = r'(?P<quotes>"{3,})[\s\S]*?(?:(?P=quotes)|\Z)'
_VERBATIM = r'@\$?"(?:[^"]|"")*"?'
_DISABLED = r"#[ \t]*if[ \t]+false\b[\s\S]*?(?:#[ \t]*(?:else|elif|endif)|\Z)"
COMMENTS_AND_STRINGS = (*C_COMMENTS, _VERBATIM, _RAW, *QUOTED, _DISABLED, r"#[ \t]*region.*")


def read_signatures(source: str) -> list[Signature]:
    code = without(source, *COMMENTS_AND_STRINGS)
    return type_first(re.sub(r"\[[\s,]+\]", lambda found: "[]" * (found[0].count(",") + 1), code))
