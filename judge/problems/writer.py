"""Adds, changes or removes a case in a problem file, and leaves the rest of its text as it was."""

import re
from typing import Any

from judge.messages.integers import json_text
from judge.problems.document import Document
from judge.problems.model import NewCase
from judge.problems.nodes import Mapping, Node, Sequence

_WIDTH = 100
_SIMPLE_NAME = re.compile(r"\w[\w .()-]*(?<! )")
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}


class Speller:
    """Writes values that read back the same with or without a declared type."""

    def __init__(self, encoding: str) -> None:
        self._encoding = encoding

    def flow(self, value: Any) -> str:
        if isinstance(value, dict):
            return "{" + ", ".join(f"{key}: {self.flow(each)}" for key, each in value.items()) + "}"
        if isinstance(value, list):
            return "[" + ", ".join(map(self.flow, value)) + "]"
        if isinstance(value, str):
            return '"' + "".join(map(self._character, value)) + '"'
        if isinstance(value, float):
            return re.sub(r"^(-?\d+)e", r"\1.0e", repr(value))
        return json_text(value)

    def name(self, text: str) -> str:
        quoted = self.flow(text)
        return text if _SIMPLE_NAME.fullmatch(text) and quoted[1:-1] == text else quoted

    def rule(self, text: str) -> str:
        """Returns a constraint line as an item of a list."""
        is_plain = re.match(r"\w|-\d", text) and not re.search(r": | #|:$", text)
        is_spellable = (
            text.isprintable()
            and text.encode(self._encoding, "ignore").decode(self._encoding) == text
        )
        return text if is_plain and is_spellable else self.flow(text)

    def block(self, key: str, value: Any, indent: int) -> list[str]:
        """Returns one line if it fits; otherwise a line for each parameter, or for each row."""
        line = f"{key}: {self.flow(value)}"
        if indent + len(line) <= _WIDTH:
            return [line]
        if isinstance(value, dict):
            inner = [row for name in value for row in self.block(name, value[name], indent + 2)]
        elif isinstance(value, list) and value and isinstance(value[0], (list, str)):
            inner = [f"- {self.flow(row)}" for row in value]
        else:
            return [line]
        return [f"{key}:", *(f"  {row}" for row in inner)]

    def _character(self, char: str) -> str:
        if char in _ESCAPES:
            return _ESCAPES[char]
        if char.isprintable() and char.encode(self._encoding, "ignore"):
            return char
        return f"\\u{ord(char):04x}" if ord(char) <= 0xFFFF else f"\\U{ord(char):08x}"


def case_lines(case: NewCase, speller: Speller, indent: int) -> list[str]:
    lines = [f"name: {speller.name(case.name)}"] if case.name else []
    lines += speller.block("input", case.input, indent + 2)
    lines += speller.block("expected", case.expected, indent + 2)
    lines += ["forced: true"] if case.forced else []
    return [" " * indent + ("  " if number else "- ") + line for number, line in enumerate(lines)]


def with_case(document: Document, case: NewCase, encoding: str) -> str:
    root, text, speller = document.root, document.text, Speller(encoding)
    assert isinstance(root, Mapping), "the document has been read as a problem"
    cases = root.values["cases"]
    newline = found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"
    items = cases.items if isinstance(cases, Sequence) else []

    if root.flow or (isinstance(cases, Sequence) and cases.flow and items):
        entry = speller.flow(
            {key: each for key, each in case._asdict().items() if each is not None}
        )
        if not items:
            return f"{text[: cases.start]} [{entry}]{text[cases.end :]}"
        end, margin = items[-1].end, " " * min(column_at(text, items[-1].start), _WIDTH // 2)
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

    entry = "".join(line + newline for line in case_lines(case, speller, indent))
    before = text[:index]
    return before + ("" if before.endswith(("\n", "\r")) else newline) + entry + text[index:]


def with_case_changed(document: Document, index: int, case: NewCase, encoding: str) -> str:
    """Returns the text with another input and expected value in one case."""
    item, text = _cases_of(document).items[index], document.text
    assert isinstance(item, Mapping), "the document has been read as a problem"
    values = {"input": case.input, "expected": case.expected}
    for key in sorted(values, key=lambda key: -item.keys[key].start):
        end = len(text[: _content_end(item.values[key])].rstrip())
        text = f"{text[: item.keys[key].end]}: {Speller(encoding).flow(values[key])}{text[end:]}"
    return text


def without_case(document: Document, index: int) -> str:
    cases, text = _cases_of(document), document.text
    items, item = cases.items, cases.items[index]
    if not cases.flow:
        dash = text.rindex("-", 0, item.start)
        return (
            text[: dash - column_at(text, dash)] + text[next_line(text, _content_end(item) - 1) :]
        )
    if index + 1 < len(items):
        return text[: item.start] + text[items[index + 1].start :]
    if index:
        return text[: items[index - 1].end] + text[item.end :]
    return f"{text[: cases.start]}[]{text[cases.end :]}"


def _cases_of(document: Document) -> Sequence:
    assert isinstance(document.root, Mapping), "the document has been read as a problem"
    cases = document.root.values["cases"]
    assert isinstance(cases, Sequence), "it has the case"
    return cases


def column_at(text: str, index: int) -> int:
    return index - max(text.rfind("\n", 0, index), text.rfind("\r", 0, index)) - 1


def next_line(text: str, index: int) -> int:
    found = re.compile(r"\r\n?|\n").search(text, index)
    return found.end() if found else len(text)


def _content_end(node: Node) -> int:
    """Returns where a node's text ends. A block's own end is beyond the comments after it."""
    if isinstance(node, Sequence) and not node.flow:
        return max(map(_content_end, node.items))
    if isinstance(node, Mapping) and not node.flow:
        return max(map(_content_end, [*node.keys.values(), *node.values.values()]))
    return node.end


def _after_last_case(text: str, cases: Node, indent: int) -> int:
    """Returns the index past the last case and the comments that are indented under it."""
    index = position = next_line(text, _content_end(cases) - 1)
    for line in text[position : cases.end].splitlines(keepends=True):
        position += len(line)
        is_comment = line.lstrip().startswith("#")
        if line.strip() and not (is_comment and line.index("#") <= indent):
            index = position
    return index
