"""The inputs and expected values of cases, read by their types."""

import re
from collections.abc import Iterable
from typing import Any

from judge.messages.errors import InputError
from judge.problems import scalars
from judge.problems.document import QUOTE_IT, Document
from judge.problems.errors import (
    excerpt,
)
from judge.problems.nodes import Integers, Mapping, Node, Scalar, Sequence, is_empty
from judge.problems.types import UNKNOWN, ValueType, unify

_COMMENT_ON_LINE = re.compile(r"[ \t]*(#[^\r\n]*)")
_COMMENT_IN_BRACKETS = re.compile(r"\s*(?:,\s*)?(#[^\r\n]*)")
_SPLIT = re.compile(r"\d,0\d\d")
_PROSE = re.compile(r"[a-z]{3}|[가-힣]|^# .*\w")


class ValueReader:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._error = document.error

    def infer(self, nodes: Iterable[Node], what: str, known: ValueType = UNKNOWN) -> ValueType:
        """The one type that all of these values have."""
        for node in nodes:
            found = self._type_of(node, what)
            merged = unify(known, found)
            if merged is None:
                cause = f"{what} mixes types: this is {found}, where {known} came before"
                remedy = "Correct it, put text in double quotes, or declare the type."
                raise self._error(node, cause, remedy)
            known = merged
        return known

    def read(self, node: Node, kind: ValueType, what: str) -> Any:
        if isinstance(node, Mapping):
            raise self._mapping_error(node, what)
        if isinstance(node, Sequence) and kind.depth:
            return self._list(node, kind, what)
        if isinstance(node, Scalar):
            self._refuse_lost_text(node, what)
            if not kind.depth and kind.scalar and (node.plain or kind.scalar is str):
                return self._scalar(node, kind.scalar, what)
        found = excerpt(self._document.text[node.start : node.end].split("\n")[0].strip())
        cause = f"{what} should have {kind} here, not {found}"
        raise self._error(node, cause, "Correct the value (mind brackets and quotes), or the type.")

    def _type_of(self, node: Node, what: str) -> ValueType:
        if isinstance(node, Mapping):
            raise self._mapping_error(node, what)
        if isinstance(node, Sequence):
            if isinstance(node, Integers):
                return ValueType(int, 1)
            self._refuse_split_numbers(node)
            return self.infer(node.items, what).in_list
        self._refuse_lost_text(node, what)
        try:
            return ValueType(scalars.guess(node.text) if node.plain else str)
        except scalars.MisreadError as error:
            raise self._error(node, f"{what}: {error.args[0]}", error.args[1]) from error

    def _list(self, node: Sequence, kind: ValueType, what: str) -> list[Any]:
        element = kind.element
        if element == ValueType(int) and isinstance(node, Integers):
            return list(node.numbers)
        if element.scalar is not str:
            self._refuse_split_numbers(node)
        elif node.flow and not element.depth:
            self._refuse_eaten_rows(node)
        return [self.read(item, element, what) for item in node.items]

    def _scalar(self, node: Scalar, kind: type, what: str) -> Any:
        if not node.plain:
            return node.text
        if kind is str:
            self._refuse_eaten(_COMMENT_ON_LINE, node.end)
        try:
            return scalars.read(node.text, kind)
        except scalars.MisreadError as error:
            raise self._error(node, f"{what}: {error.args[0]}", error.args[1]) from error

    def _refuse_lost_text(self, node: Scalar, what: str) -> None:
        """YAML reads `#..`, `&AB` and `|` as nothing at all, and joins lines with no dash."""
        typed = self._document.text[node.start : node.end]
        if node.plain and "\n" in typed:
            cause = f"{what} runs on to the next line, and would be joined into one text"
            raise self._error(node, cause, "Add the missing comma or `- `, or use double quotes.")
        if node.text or typed.endswith(('"', "'")):
            return
        if is_empty(node) and (comment := _COMMENT_ON_LINE.match(self._document.text, node.end)):
            raise self._eaten_error(comment)
        raise self._error(node, f"{what} has no value here", f'{QUOTE_IT} Empty text is "".')

    def _refuse_eaten_rows(self, node: Sequence) -> None:
        ends = [item.end for item in node.items if isinstance(item, Scalar) and item.plain]
        if ends or not node.items:
            for index in (node.start + 1, *ends):
                self._refuse_eaten(_COMMENT_IN_BRACKETS, index)

    def _refuse_eaten(self, pattern: re.Pattern[str], index: int) -> None:
        comment = pattern.match(self._document.text, index)
        if comment and not _PROSE.search(comment[1]):
            raise self._eaten_error(comment)

    def _refuse_split_numbers(self, node: Sequence) -> None:
        for item in node.items if node.flow else ():
            if isinstance(item, Scalar) and _SPLIT.match(self._document.text, item.start - 2):
                cause = f"a comma inside a number splits it in two, before {excerpt(item.text)}"
                raise self._error(item, cause, "Write it without thousands separators.")

    def _eaten_error(self, comment: re.Match[str]) -> InputError:
        cause = f"{excerpt(comment[1])} is read as a comment, because of the `#`"
        return self._error(comment.start(1), cause, "Put the whole text in double quotes.")

    def _mapping_error(self, node: Mapping, what: str) -> InputError:
        cause = f"{what} has `key: value` pairs, which the site never uses"
        return self._error(node, cause, f"Write lists with [ ]. {QUOTE_IT}")
