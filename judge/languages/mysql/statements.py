"""Splits a file into the statements that are sent to the server one by one."""

import re
from functools import lru_cache
from typing import NamedTuple

from judge.languages.blanking import blank

_COMMENT = r"(?:--(?=[\s\x00-\x1f]|\Z)|\#)[^\n]*|/\*(?![!+])(?s:.*?)\*/"
#: An unclosed text or comment runs to the end, and the server says what is wrong with it.
_TOKEN = re.compile(
    rf"(?P<skipped>[ \t\n\f\v]+|{_COMMENT})"
    r"""|(?s:'(?:[^'\\]+|\\.)*'?|"(?:[^"\\]+|\\.)*"?|`[^`]*`?|/\*.*?(?:\*/|\Z)|\w+|.)"""
)


class Statement(NamedTuple):
    text: str
    #: Where it starts in the file, counting from 1.
    line: int
    column: int

    def place_of(self, index: int) -> tuple[int, int]:
        """Returns the line and the column, in the file, of a character of the text."""
        *above, last = self.text[:index].split("\n")
        return self.line + len(above), len(last) + (1 if above else self.column)


@lru_cache(4)
def split(source: str) -> list[Statement]:
    """Returns the statements, without the comments and the space between them."""
    text, statements = re.sub(r"\r\n?", "\n", source), []
    start = end = None
    line, counted = 1, 0
    for token in _TOKEN.finditer(text):
        if not (token["skipped"] or token[0] == ";"):
            start, end = token.start() if start is None else start, token.end()
        if start is not None and (token[0] == ";" or token.end() == len(text)):
            line, counted = line + text.count("\n", counted, start), start
            statements.append(Statement(text[start:end], line, start - text.rfind("\n", 0, start)))
            start = None
    return statements


def code_of(text: str) -> str:
    """Returns the text with its comments and quoted texts blanked, so positions still hold."""

    def blanked(token: re.Match[str]) -> str:
        is_blank = token["skipped"] or token[0].startswith(("'", '"'))
        return blank(token[0]) if is_blank else token[0]

    return _TOKEN.sub(blanked, text)
