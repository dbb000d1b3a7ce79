"""Takes the comments and string literals out of a source, so that patterns find only code."""

import re

#: Patterns for the comments and string literals that many languages share.
C_COMMENTS = (r"//.*", r"/\*[\s\S]*?(?:\*/|\Z)")
QUOTED = (r'"(?:[^"\\\n]|\\[\s\S])*"?', r"'(?:[^'\\\n]|\\[\s\S])*'?")

_COMMENT_MARK = re.compile(r"/\*|\*/")


def without(source: str, *patterns: str) -> str:
    """Returns the source with each match, such as a comment, replaced by one space."""
    return re.sub("|".join(patterns), " ", source)


def blanked(source: str, *patterns: str) -> str:
    """Returns the source with each match overwritten by spaces, so that positions do not move."""
    return re.sub("|".join(patterns), lambda found: blank(found[0]), source)


def blanked_with_nested_comments(source: str, *strings: str) -> str:
    """Blanks out the strings, and comments like C's, of which one may hold another."""
    not_code, parts, position = re.compile("|".join(["//.*", r"/\*", *strings])), [], 0
    while found := not_code.search(source, position):
        parts.append(source[position : found.start()])
        position = _comment_end(source, found.start()) if found[0] == "/*" else found.end()
        parts.append(blank(source[found.start() : position]))
    return "".join([*parts, source[position:]])


def _comment_end(source: str, start: int) -> int:
    """Returns where a block comment ends. A pattern cannot find that, if they nest."""
    depth = 0
    for mark in _COMMENT_MARK.finditer(source, start):
        depth += 1 if mark[0] == "/*" else -1
        if not depth:
            return mark.end()
    return len(source)


def blank(piece: str) -> str:
    """Replaces a comment or a string literal with spaces, but keeps its line breaks.

    An unclosed string keeps its curly quotes too, since one was probably meant to close it.
    """
    is_unclosed = piece.startswith(("'", '"')) and not piece[1:].endswith(piece[0])
    return re.sub(r"[^\r\n‘’“”＂＇]" if is_unclosed else r"[^\r\n]", " ", piece)
