"""Adds, changes or removes a case in a problem file, and leaves the rest of its text as it was."""

import re

from judge.problems.document import Document
from judge.problems.lines import column_at, newline_of, next_line, with_lines, without_lines
from judge.problems.model import NewCase, Problem
from judge.problems.nodes import Mapping, Node, Sequence
from judge.problems.speller import WIDTH, Speller, case_lines


def additions_heading(original: Problem) -> str:
    """Returns the lines that begin a file of additions to a library problem."""
    return f"id: {original.id}\n" * (original.id is not None) + "extends: library\n"


def with_key(document: Document, key: str, value: str, before: str | None) -> str:
    """Returns the text with a key inserted above the key `before`, or else at the end."""
    root, text = document.mapping, document.text
    first = next(iter(root.keys.values()))
    at = root.keys.get(before or "", first).start
    if root.flow:
        return f'{text[:at]}"{key}": {value}, {text[at:]}'
    line = f"{' ' * column_at(text, first.start)}{key}: {value}"
    index = (
        at - column_at(text, at) if before in root.keys else next_line(text, content_end(root) - 1)
    )
    if not index:
        return line + newline_of(text) + text
    return with_lines(text, index, [line], newline_of(text))


def with_case(document: Document, case: NewCase, encoding: str) -> str:
    root, text, speller = document.mapping, document.text, Speller(encoding)
    newline = newline_of(text)
    if "cases" not in root.values:  # A file of additions may lack the key.
        longer = with_key(document, "cases", "[]", before=None)
        return with_case(Document(longer, document.path), case, encoding)
    cases = root.values["cases"]
    items = cases.items if isinstance(cases, Sequence) else []

    if root.flow or (isinstance(cases, Sequence) and cases.flow and items):
        entry = speller.flow(
            {key: each for key, each in case._asdict().items() if each is not None}
        )
        if not items:
            return f"{text[: cases.start]} [{entry}]{text[cases.end :]}"
        end, margin = items[-1].end, " " * min(column_at(text, items[-1].start), WIDTH // 2)
        return f"{text[:end]},{newline}{margin}{entry}{text[end:]}"

    key = root.keys["cases"]
    if items:
        dash = re.compile(r"(?m)(?:^|(?<=\r)) *(?=-\s)").search(text, key.end)
        indent = len(dash[0]) if dash else 0
        index = _after_last_case(text, cases, indent)
    else:
        text = text[: cases.start].rstrip(" ") + text[cases.end :]
        indent = column_at(text, key.start) + 2
        index = next_line(text, key.end)

    return with_lines(text, index, case_lines(case, speller, indent), newline)


def with_case_changed(document: Document, index: int, case: NewCase, encoding: str) -> str:
    """Returns the text with another input and expected value in one case."""
    item, text = _list_at(document, "cases").items[index], document.text
    assert isinstance(item, Mapping), "the document has been read as a problem"
    values = {"input": case.input, "expected": case.expected}
    for key in sorted(values, key=lambda key: -item.keys[key].start):
        end = len(text[: content_end(item.values[key])].rstrip())
        text = f"{text[: item.keys[key].end]}: {Speller(encoding).flow(values[key])}{text[end:]}"
    return text


def with_title(document: Document, title: str, encoding: str) -> str:
    """Returns the text with another title in place of the one that it has."""
    old, text = document.mapping.values["title"], document.text
    start, end = document.mapping.keys["title"].end, len(text[: old.end].rstrip())
    return f"{text[:start]}: {Speller(encoding).flow(title)}{text[end:]}"


def without_item(document: Document, key: str, index: int) -> str:
    """Returns the text without one of its cases, or one of its constraints."""
    listed, text = _list_at(document, key), document.text
    items, item = listed.items, listed.items[index]
    if not listed.flow:
        return without_lines(text, text.rindex("-", 0, item.start), content_end(item))
    if index + 1 < len(items):
        return text[: item.start] + text[items[index + 1].start :]
    if index:
        return text[: items[index - 1].end] + text[item.end :]
    return f"{text[: listed.start]}[]{text[listed.end :]}"


def _list_at(document: Document, key: str) -> Sequence:
    listed = document.mapping.values[key]
    assert isinstance(listed, Sequence), "it has the item"
    return listed


def content_end(node: Node) -> int:
    """Returns where a node's text ends. A block's `end` would include later comments."""
    if isinstance(node, Sequence) and not node.flow:
        return max(map(content_end, node.items))
    if isinstance(node, Mapping) and not node.flow:
        return max(map(content_end, [*node.keys.values(), *node.values.values()]))
    return node.end


def _after_last_case(text: str, cases: Node, indent: int) -> int:
    """Returns the index past the last case and the comments that are indented under it."""
    index = position = next_line(text, content_end(cases) - 1)
    for line in text[position : cases.end].splitlines(keepends=True):
        position += len(line)
        is_comment = line.lstrip().startswith("#")
        if line.strip() and not (is_comment and line.index("#") <= indent):
            index = position
    return index
