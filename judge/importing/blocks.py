"""A page as a flat list of headings, paragraphs, code and tables, wherever it came from."""

import re
from typing import NamedTuple

_EXAMPLES = re.compile(
    r"(입\s*[·/]?\s*출력|예제|예시|테스트\s*케이스|examples?|samples?)[\s예제시입출력#\d및]*",
    re.IGNORECASE,
)
_LIMITS = re.compile(
    r".{0,20}([제재]한\s*(사항|조건)?|제약\s*(사항|조건)|입력\s*형식)|constraints", re.IGNORECASE
)
_EXPLANATION = re.compile(r".{0,16}설명\s*#?\d*")
_ASKS_FOR_SQL = re.compile(r"SQL\s*(문|을|쿼리|구문)")
_RESULTS = ("result", "return", "answer")


class Block(NamedTuple):
    #: "heading", "text", "item", "code" or "table".
    kind: str
    text: str = ""
    rows: tuple[list[str], ...] = ()
    #: How many lists an item stands in.
    depth: int = 0


def section_named(text: str) -> str | None:
    """Returns a usual heading's kind: "examples", "limits", "accuracy limits" or "other"."""
    bare = text.strip(" \t#*[]<>【】:：■▶●-")
    if len(bare) > 40 or re.search(r"\t|\||  ", bare):  # A paragraph, or a table's header.
        return None
    if _EXPLANATION.fullmatch(bare):
        return "other"
    if _EXAMPLES.fullmatch(bare):
        return "examples"
    if not _LIMITS.fullmatch(bare):
        return None
    return "accuracy limits" if "정확성" in bare else "limits"


def in_sections(blocks: list[Block]) -> list[tuple[str, Block]]:
    """Returns each block but the headings, with the kind of section that it stands in."""
    found: list[tuple[str, Block]] = []
    section = "other"
    for block in blocks:
        named = section_named(block.text) if block.kind in ("heading", "text") else None
        is_numbered = re.search(r"\d", block.text)  # "Example #1" also heads an explanation.
        if named or block.kind == "heading":
            if not (named == "examples" and is_numbered and any(s == named for s, _ in found)):
                section = named or "other"
        else:
            found.append((section, block))
    return found


def prose_of(blocks: list[Block]) -> str:
    """Returns all the text outside tables, to search in."""
    return " ".join(block.text for block in blocks)


def is_sql(blocks: list[Block]) -> bool:
    """Tells whether a page declares a database's columns, or asks for a query."""
    headers = ({cell.lower() for cell in block.rows[0]} for block in blocks if block.rows)
    if any({"type", "nullable"} <= each and each.isdisjoint(_RESULTS) for each in headers):
        return True
    prose = prose_of(blocks)
    return bool(_ASKS_FOR_SQL.search(prose)) and not re.search(r"solution(?!\.sql)", prose)


def as_statement(blocks: list[Block]) -> str:
    """Returns the page as plain text, up to the examples."""
    for at, block in enumerate(blocks):
        if at and block.kind in ("heading", "text") and section_named(block.text) == "examples":
            return as_text(blocks[:at])
    return as_text(blocks)


def as_text(blocks: list[Block]) -> str:
    parts: list[str] = []
    previous = ""
    for block in blocks:
        text = "\n".join(map(" | ".join, block.rows)) or block.text.strip("\n")
        if block.kind == "item":
            text = "  " * (block.depth - 1) + "- " + text
        parts.append(("\n" if block.kind == previous == "item" else "\n\n") + text)
        previous = block.kind
    return "".join(parts).strip("\n")
