"""Reads solution()'s signature from Python code, which need not compile."""

from judge.languages.declarations import DOUBLE_QUOTED, SINGLE_QUOTED, keyword_first, without
from judge.problems.model import Signature

_COMMENT = r"#.*"
_TRIPLE_QUOTED = r"""(?P<quotes>'{3}|"{3})(?:[^\\]|\\[\s\S])*?(?:(?P=quotes)|\\?\Z)"""


def read_signatures(source: str) -> list[Signature]:
    code = without(source, _COMMENT, _TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED)
    return keyword_first(code, "def")
