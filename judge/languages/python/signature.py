"""Reads solution()'s signature from Python code, which need not compile."""

from judge.languages.blanking import QUOTED, without
from judge.languages.declarations import keyword_first
from judge.problems.model import Signature

_COMMENT = r"#.*"
_TRIPLE_QUOTED = r"""(?P<quotes>'{3}|"{3})(?:[^\\]|\\[\s\S])*?(?:(?P=quotes)|\\?\Z)"""
COMMENTS_AND_STRINGS = (_COMMENT, _TRIPLE_QUOTED, *QUOTED)


def read_signatures(source: str) -> list[Signature]:
    return keyword_first(without(source, *COMMENTS_AND_STRINGS), "def")
