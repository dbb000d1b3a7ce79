"""Reads solution()'s signature from JavaScript code."""

import re

from judge.languages.blanking import C_COMMENTS, QUOTED, without
from judge.languages.declarations import keyword_first, signature_of
from judge.problems.model import Signature

_TEMPLATE = r"`(?:[^`\\]|\\[\s\S])*`?"
#: A slash starts a regular expression only where a value is expected.
_REGEX = (
    r"(?<=[(,=:\[!&|?])[ \t]{0,8}/(?![/*])"
    r"(?:[^/\\\n\[]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,200}/"
)
COMMENTS_AND_STRINGS = (*C_COMMENTS, _REGEX, _TEMPLATE, *QUOTED)
_ASSIGNED = re.compile(
    r"\bsolution\s*=\s*(?:function\b[\w\s]{0,80}\(([^()]{0,1000})\)|\(([^()]{0,1000})\)\s*=>)"
)


def read_signatures(source: str) -> list[Signature]:
    code = without(source, *COMMENTS_AND_STRINGS)
    assigned = (signature_of(plain or arrow) for plain, arrow in _ASSIGNED.findall(code))
    return [*keyword_first(code, "function"), *filter(None, assigned)]
