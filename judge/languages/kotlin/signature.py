"""Reads solution()'s signature from Kotlin code."""

import re

from judge.languages.blanking import QUOTED, blanked_with_nested_comments
from judge.languages.declarations import keyword_first
from judge.problems.model import Signature

_RAW_TEXT = r'"""[\s\S]*?(?:"{3,}|\Z)'


def read_signatures(source: str) -> list[Signature]:
    return keyword_first(re.sub(" +", " ", code_of(source)), "fun")


def code_of(source: str) -> str:
    """Returns the source with its comments and strings blanked out."""
    return blanked_with_nested_comments(source, _RAW_TEXT, *QUOTED)
