"""Finds and inserts lines in a file's text, with any kind of line ending."""

import re

LINE_END = re.compile(r"\r\n?|\n")


def newline_of(text: str) -> str:
    found = LINE_END.search(text)
    return found[0] if found else "\n"


def column_at(text: str, index: int) -> int:
    return index - max(text.rfind("\n", 0, index), text.rfind("\r", 0, index)) - 1


def next_line(text: str, index: int) -> int:
    """Returns where the line after the one at that index starts, or else the text's end."""
    found = LINE_END.search(text, index)
    return found.end() if found else len(text)


def with_lines(text: str, index: int, lines: list[str], newline: str) -> str:
    """Returns the text with the lines inserted at `index`: a line's start or the text's end."""
    before = text[:index]
    start = "" if before.endswith(("\n", "\r")) else newline
    return before + start + "".join(line + newline for line in lines) + text[index:]


def without_lines(text: str, start: int, end: int) -> str:
    """Returns the text without the lines that a span touches."""
    return text[: start - column_at(text, start)] + text[next_line(text, end - 1) :]
