"""Refuses HTML that is nested too deeply, before a parser spends quadratic time on it."""

import re

from judge.messages.importing import NestedTooDeeply

MOST_DEPTH = 100

_TAG = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style|textarea)\b.*?(?:</\1|\Z)|<(/?)([a-z][^\s/<>]*)([^<>]*)",
    re.IGNORECASE | re.DOTALL,
)
_VOID = {
    *("area", "base", "br", "col", "embed", "hr", "img", "input"),
    *("link", "meta", "param", "source", "track", "wbr"),
}
#: The open elements that a start tag closes, since their end tags may be left out.
_CLOSES = {
    "p": {"p"},
    "li": {"p", "li"},
    "option": {"option"},
    "tr": {"p", "td", "th", "tr"},
    **{tag: {"p", "td", "th"} for tag in ("td", "th")},
    **{tag: {"p", "dt", "dd"} for tag in ("dt", "dd")},
}
#: Their end tags close whatever is still open inside them.
_BLOCKS = {*_CLOSES, "div", "ul", "ol", "dl", "table", "tbody", "thead", "select", "pre", "svg"}


def refuse_deep_nesting(html: str) -> None:
    opened: list[str] = []
    for found in _TAG.finditer(html):
        tag = (found[3] or "").lower()
        if not tag or tag in _VOID or (found[4].endswith("/") and "svg" in opened):
            continue
        if not found[2]:
            while opened and opened[-1] in _CLOSES.get(tag, ()):
                opened.pop()
            opened.append(tag)
            if len(opened) > MOST_DEPTH:
                raise NestedTooDeeply(MOST_DEPTH)
        elif tag in opened:
            at = len(opened) - 1 - opened[::-1].index(tag)
            del opened[at : None if tag in _BLOCKS else at + 1]
