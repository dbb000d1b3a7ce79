"""Parses YAML into a tree of nodes, each with its position in the file. Scalars stay text.

The tree is built from the parser's events, because PyYAML's loaders guess types, silently accept
a repeated key, and crash on deep nesting.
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

from judge.messages.case_values import SplitNumber
from judge.messages.errors import InputError
from judge.messages.habits import Braces
from judge.messages.problem_file import ListForText, NotList, NotPairs, PairsMissing, UnknownKey
from judge.messages.yaml_syntax import (
    AliasesTooLarge,
    ColonInText,
    FileTooDeep,
    InvisibleCharacter,
    KeyNotName,
    MergeKey,
    RepeatedKey,
    SecondDocument,
    TextStartsWithBracket,
    UndefinedAlias,
    YamlTag,
)
from judge.problems.lines import LINE_END
from judge.problems.nodes import Integers, Mapping, Node, Scalar, Sequence, is_empty
from judge.problems.scalars import special_space_in
from judge.problems.syntax_errors import diagnosis

MOST_DEPTH = 32
#: Characters that aliases may add to a file.
MOST_ALIASED = 4_000_000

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
    """Joins the two escapes that JSON writes for an emoji. Padding keeps every position."""

    def joined(found: re.Match[str]) -> str:
        return "\\U{:08x}".format(ord(json.loads(f'"{found[1]}"'))) if found[1] else found[0]

    return re.sub(rf"({_SURROGATES.pattern})|\\.", joined, string[0]).ljust(len(string[0]))


class Document:
    def __init__(self, text: str, path: Path) -> None:
        self.text = text
        self.path = path
        if found := _UNPRINTABLE.search(text):
            raise self.error(found.start(), InvisibleCharacter(ord(found[0])))
        try:
            lists = _integer_lists(text)
            self.root = _Builder(self, lists).root()
            if lists:  # Some only looked like lists, inside a text or a comment.
                self.root = _Builder(self, {}).root()
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from error

    @property
    def mapping(self) -> Mapping:
        """The root of a document that has been read as a problem, which is always a mapping."""
        assert isinstance(self.root, Mapping), "the document has been read as a problem"
        return self.root

    @cached_property
    def _line_ends(self) -> list[int]:
        return [end.end() - 1 for end in LINE_END.finditer(self.text)]

    def line(self, index: int) -> int:
        return bisect_left(self._line_ends, index) + 1

    def typed(self, node: Node) -> str:
        """Returns the first line of a node, exactly as it is written in the file."""
        return self.text[node.start : min(node.end, node.start + 200)].split("\n")[0].strip()

    def error(self, where: Node | int, error: InputError) -> InputError:
        """Returns the error with this file's path, and the line of a node or of a text index."""
        return error.at(self.path, self.line(where if isinstance(where, int) else where.start))

    def fields(self, node: Node, allowed: Collection[str]) -> dict[str, Node]:
        """Returns the entries of a mapping that may have only the allowed keys."""
        if is_empty(node):
            raise self.error(node, PairsMissing(allowed))
        if not isinstance(node, Mapping):
            typed = self.typed(node)
            raise self.error(node, special_space_in(typed) or NotPairs(typed, allowed))
        for name, key in node.keys.items():
            if name not in allowed:
                unknown = UnknownKey(name, allowed).suggesting(name, allowed)
                raise self.error(key, special_space_in(name) or unknown)
        return node.values

    def items(self, node: Node, key: str) -> list[Node]:
        if isinstance(node, Sequence):
            return node.items
        if is_empty(node):
            return []
        raise self.error(node, special_space_in(self.typed(node)) or NotList(key))

    def words(self, node: Node) -> str:
        if isinstance(node, Scalar):
            return node.text
        if node.flow:
            raise self.error(node, TextStartsWithBracket(self.typed(node)))
        is_pair = isinstance(node, Mapping)
        raise self.error(node, ColonInText(self.typed(node)) if is_pair else ListForText())

    def too_deep(self, index: int) -> InputError:
        return self.error(index, FileTooDeep(MOST_DEPTH))

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> InputError:
        found: Any = error.problem_mark
        if "nesting" in (error.problem or ""):  # Newer parsers look ahead and get there first.
            return self.too_deep(found.index)
        opened: Any = error.context_mark or found
        # An unclosed bracket or quote is only noticed later; the mistake is where it opens.
        unclosed = re.search("flow|quoted|simple key", error.context or "")
        index = min((opened if unclosed else found).index, len(self.text) - 1)
        lines = LINE_END.split(self.text)
        nearby = lines[max(0, self.line(index) - 2) : self.line(found.index)]
        nearby = [line[:500] for line in nearby[-20:]] or [""]
        return self.error(index, diagnosis(str(error.problem), nearby, bool(unclosed)))


def _integer_lists(text: str) -> dict[int, Integers]:
    """Returns the long lists of integers, by where each ends. JSON's parser is 20 times faster."""
    lists = {}
    for found in _LONG_INTEGER_LIST.finditer(text):
        if not re.search("[0-9]{21}", found[0]):
            with suppress(ValueError):
                lists[found.end()] = Integers(json.loads(found[0]), text, *found.span())
    return lists


def _emptied(text: str, lists: Iterable[Integers]) -> str:
    """Replaces those lists' contents with spaces, so YAML skips them and no position moves."""
    parts, index = [], 0
    for each in lists:
        parts += [text[index : each.start + 1], " " * (each.end - each.start - 2)]
        index = each.end - 1
    return "".join(parts) + text[index:]


class _Builder:
    def __init__(self, document: Document, lists: dict[int, Integers]) -> None:
        """Prepares to build the tree, which removes from `lists` those that are real lists."""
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
                raise self._error(roots[1], SecondDocument())
        return roots[0] if roots else Mapping(False, 0, 0)

    def _nodes(self, depth: int) -> tuple[list[Node], int]:
        """Returns the nodes up to the end of the current collection, and where that end is."""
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
            raise self._error(start, YamlTag())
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
            raise self._error(start, UndefinedAlias(f"*{event.anchor}"))
        node, size, height = self._anchors[event.anchor]
        self._check_depth(start, depth + height)
        self._deepest = max(self._deepest, depth + height)
        self._aliased += size
        if self._aliased > MOST_ALIASED:
            raise self._error(start, AliasesTooLarge(MOST_ALIASED))
        return node

    def _check_depth(self, index: int, depth: int) -> None:
        if depth >= MOST_DEPTH:
            raise self._too_deep(index)

    def _paired(self, mapping: Mapping, nodes: list[Node]) -> Mapping:
        for key, value in zip(nodes[::2], nodes[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise self._error(key, KeyNotName())
            if key.text == "<<":
                raise self._error(key, MergeKey())
            if is_empty(value) and re.fullmatch(r"\d,\d{3}", self._text[key.start - 2 : key.end]):
                raise self._error(key, SplitNumber(key.text))
            if key.text in mapping.keys:
                is_list = is_empty(value) and mapping.flow
                typed = self._text[mapping.start : mapping.end]
                raise self._error(key, Braces(typed) if is_list else RepeatedKey(key.text))
            mapping.keys[key.text] = key
            mapping.values[key.text] = value
        return mapping
