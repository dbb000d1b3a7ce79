"""YAML as a tree of text with positions. Nothing here decides what a scalar means.

It is built from the parser's events: the stock loaders guess types, let a repeated key win, and
recurse until they crash.
"""

import json
import re
from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from judge.messages.errors import InputError
from judge.problems.errors import (
    OldInputError,
    did_you_mean,
    excerpt,
)
from judge.problems.nodes import Integers, Mapping, Node, Scalar, Sequence, is_empty

MOST_BYTES = 16 * 1024 * 1024
MOST_DEPTH = 32
#: Characters that aliases may add to a file.
MOST_ALIASED = 4_000_000

QUOTE_IT = "If it is text, put it in double quotes."
_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_LONG_INTEGER_LIST = re.compile(r"\[[-0-9][-0-9, \r\n]{100,}\]")
_SURROGATES = re.compile(r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")
_JSON_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*"(?=\s*(?:[,\]}#]|$))', re.MULTILINE)
_PLAIN_TAGS = {None, "tag:yaml.org,2002:str"}


def events(text: str) -> Iterator[Any]:
    if _SURROGATES.search(text):
        text = _JSON_STRING.sub(_with_whole_characters, text)
    return iter(_Parser(text).get_event, None)


def _with_whole_characters(string: re.Match[str]) -> str:
    """JSON writes an emoji as two escapes, which YAML refuses. Padding keeps every position."""

    def joined(found: re.Match[str]) -> str:
        return "\\U{:08x}".format(ord(json.loads(f'"{found[1]}"'))) if found[1] else found[0]

    return re.sub(rf"({_SURROGATES.pattern})|\\.", joined, string[0]).ljust(len(string[0]))


class Document:
    def __init__(self, text: str, path: Path) -> None:
        self.text = text
        self.path = path
        if found := _UNPRINTABLE.search(text):
            cause = f"there is an invisible character here (U+{ord(found[0]):04X})"
            raise self.error(found.start(), cause, "Delete it.")
        try:
            lists = _integer_lists(text)
            self.root = _Builder(self, lists).root()
            if lists:  # Some only looked like lists, inside a text or a comment.
                self.root = _Builder(self, {}).root()
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from error

    @cached_property
    def _line_ends(self) -> list[int]:
        return [end.end() - 1 for end in re.finditer(r"\r\n?|\n", self.text)]

    def line(self, index: int) -> int:
        return bisect_left(self._line_ends, index) + 1

    def error(self, where: Node | int, cause: str, remedy: str) -> InputError:
        index = where if isinstance(where, int) else where.start
        return OldInputError(cause, remedy, self.path, self.line(index))

    def fields(self, node: Node, what: str, allowed: Collection[str]) -> dict[str, Node]:
        """The entries of a mapping that may have only the allowed keys."""
        listing = f"The keys here are: {', '.join(allowed)}."
        if not isinstance(node, Mapping):
            raise self.error(node, f"{what} must be `key: value` pairs", listing)
        for name, key in node.keys.items():
            if name not in allowed:
                cause = f"unknown key {excerpt(name)} in {what}"
                raise self.error(key, cause, did_you_mean(name, allowed, listing))
        return node.values

    def items(self, node: Node, what: str) -> list[Node]:
        if isinstance(node, Sequence):
            return node.items
        if is_empty(node):
            return []
        raise self.error(node, f"{what} must be a list", "Start each entry with `- `.")

    def words(self, node: Node, what: str) -> str:
        if not isinstance(node, Scalar):
            raise self.error(node, f"{what} must be text", "Put it in double quotes.")
        return node.text

    def too_deep(self, index: int) -> InputError:
        cause = f"the file is nested more than {MOST_DEPTH} levels deep"
        return self.error(index, cause, "Check the brackets.")

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> InputError:
        found: Any = error.problem_mark
        if "nesting" in (error.problem or ""):  # Newer parsers look ahead and get there first.
            return self.too_deep(found.index)
        opened: Any = error.context_mark or found
        # An unclosed bracket or quote is only noticed later; the mistake is where it opens.
        unclosed = re.search("flow|quoted|simple key", error.context or "")
        index = min((opened if unclosed else found).index, len(self.text) - 1)
        lines = re.split(r"\r\n?|\n", self.text)
        nearby = lines[max(0, self.line(index) - 2) : self.line(found.index)]
        remedy = _syntax_remedy("\n".join(line[:500] for line in nearby[-20:]), bool(unclosed))
        return self.error(index, f"this is not valid YAML: {error.problem}", remedy)


def _syntax_remedy(lines: str, unclosed: bool) -> str:
    for pattern, remedy in (
        (r"(?m)^```", "Delete the lines of backticks."),
        (r"(?m)^ *\t", "Indent with spaces, not tabs."),
        (r"[\xa0\u2000-\u200b\u3000\ufeff]", "Replace the special spaces here with ordinary ones."),
        (r"\{.*list\[", "Inside { }, a list type needs quotes. Or give it a line of its own."),
        (r"[“”‘’]", "Replace the curly quotes with straight ones."),
        (r"[\[,]\s*#", "`#` starts a comment: put text that has one in double quotes."),
        (r"(?:[-:] |[\[,]) *[*&!|>%@`?]", "Put text that starts with a symbol in double quotes."),
        (r'"[^"]*\\', "Inside double quotes, write a backslash twice."),
        (r"(?m)^[\s-]*\w+:[^\s/]", "Put a space after the colon."),
    ):
        if re.search(pattern, lines):
            return remedy
    if unclosed:
        return "Check the brackets, commas, colons and quotes from here on."
    return "Check the indentation, and put text that has `: ` in double quotes."


def _integer_lists(text: str) -> dict[int, Integers]:
    """By where each ends. JSON's parser reads them twenty times faster than YAML's."""
    lists = {}
    for found in _LONG_INTEGER_LIST.finditer(text):
        if not re.search("[0-9]{21}", found[0]):
            with suppress(ValueError):
                lists[found.end()] = Integers(json.loads(found[0]), text, *found.span())
    return lists


def _emptied(text: str, lists: Iterable[Integers]) -> str:
    """The text with those lists' insides blanked, so that every position still holds."""
    parts, index = [], 0
    for each in lists:
        parts += [text[index : each.start + 1], " " * (each.end - each.start - 2)]
        index = each.end - 1
    return "".join(parts) + text[index:]


class _Builder:
    def __init__(self, document: Document, lists: dict[int, Integers]) -> None:
        """Each of `lists` that the parser confirms is taken out of that mapping."""
        self._lists = lists
        self._error = document.error
        self._too_deep = document.too_deep
        self._text = document.text
        self._events = events(_emptied(document.text, lists.values()))
        #: Each anchor's node, its size once expanded, and its depth.
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._aliased = 0
        self._deepest = 0

    def root(self) -> Node:
        roots = []
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                roots += [node for node in self._nodes(0)[0] if not is_empty(node)]
            if len(roots) > 1:
                raise self._error(roots[1], "a second document starts here", "Delete the `---`.")
        return roots[0] if roots else Mapping(False, 0, 0)

    def _nodes(self, depth: int) -> tuple[list[Node], int]:
        """The nodes up to the end of the current collection, and where that end is."""
        nodes: list[Node] = []
        for event in self._events:
            if type(event) is yaml.ScalarEvent and not event.anchor and not event.tag:
                start: Any = event.start_mark
                end: Any = event.end_mark
                nodes.append(Scalar(event.value, not event.style, start.index, end.index))
            elif isinstance(event, yaml.AliasEvent):
                nodes.append(self._alias(event, depth))
            elif isinstance(event, yaml.NodeEvent):
                nodes.append(self._node(event, depth))
            else:
                break
        return nodes, event.end_mark.index

    def _node(self, event: Any, depth: int) -> Node:
        start, aliased_before = event.start_mark.index, self._aliased
        if event.tag not in _PLAIN_TAGS:
            raise self._error(start, "`!` starts a YAML tag, and tags are not read", QUOTE_IT)
        self._check_depth(start, depth)
        deepest_before, self._deepest = self._deepest, depth
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            end: Any = event.end_mark
            node = Scalar(event.value, not event.style and not event.tag, start, end.index)
        else:
            items, stop = self._nodes(depth + 1)
            if isinstance(event, yaml.SequenceStartEvent):
                in_bulk = self._lists.pop(stop, None) if event.flow_style else None
                node = in_bulk or Sequence(items, bool(event.flow_style), start, stop)
            else:
                node = self._paired(Mapping(bool(event.flow_style), start, stop), items)
        if event.anchor:
            size = node.end - start + self._aliased - aliased_before
            self._anchors[event.anchor] = (node, size, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _alias(self, event: Any, depth: int) -> Node:
        start = event.start_mark.index
        if event.anchor not in self._anchors:
            cause = f"{excerpt('*' + event.anchor)} reads as a YAML alias, and nothing defines it"
            raise self._error(start, cause, QUOTE_IT)
        node, size, height = self._anchors[event.anchor]
        self._check_depth(start, depth + height)
        self._deepest = max(self._deepest, depth + height)
        self._aliased += size
        if self._aliased > MOST_ALIASED:
            cause = f"aliases add more than {MOST_ALIASED:,} characters to the file"
            raise self._error(start, cause, "Use fewer aliases, or smaller values.")
        return node

    def _check_depth(self, index: int, depth: int) -> None:
        if depth >= MOST_DEPTH:
            raise self._too_deep(index)

    def _paired(self, mapping: Mapping, nodes: list[Node]) -> Mapping:
        for key, value in zip(nodes[::2], nodes[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise self._error(key, "a key must be a name", "Write lists with [ ], not { }.")
            if key.text == "<<":
                raise self._error(key, "merge keys (`<<`) are not read", "Write the keys out.")
            if is_empty(value) and re.fullmatch(r"\d,\d{3}", self._text[key.start - 2 : key.end]):
                cause = "a comma inside a number splits it in two"
                raise self._error(key, cause, "Write it without thousands separators.")
            if key.text in mapping.keys:
                remedy = "Keep one. If a new case starts here, put `- ` before it."
                raise self._error(key, f"the key {excerpt(key.text)} is repeated", remedy)
            mapping.keys[key.text] = key
            mapping.values[key.text] = value
        return mapping
