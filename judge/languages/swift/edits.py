"""The small edits of a Swift solution.

One edit that does not compile costs a whole build, so each is made only where types allow it.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from tree_sitter import Node

from judge.languages.repairs.code import ASSIGNMENTS, enclosing, parent_type
from judge.languages.repairs.edits import (
    INFINITY,
    edit,
    is_one_line,
    look_alike,
    others_in_group,
    swap,
)
from judge.languages.repairs.model import Edit, Rank
from judge.languages.swift.code import SwiftCode, is_statement, tokens
from judge.languages.syntax import Replacement, line_of, parts, text_of

#: Whatever has one operator of a group has the others.
_OPERATORS = {
    Rank.BOUNDARY: "</<= >/>=",
    Rank.OPPOSITE: "==/!= &&/||",
    Rank.OPERATOR: "</> <=/>=",
}
_ARITHMETIC = {"-": "+", "*": "/", "/": "*", "%": "/", "-=": "+=", "*=": "+="}
#: These also apply to texts and arrays, so they are changed only beside a number.
_OF_NUMBERS = {"+": ("-",), "+=": ("=", "-="), "==": ("<=", ">="), "!=": ("<", ">")}
_CALLS = "min/max ceil/floor removeFirst/removeLast dropFirst/dropLast uppercased/lowercased"
_RANGES = ("..<", "...")
_TIGHT = ("*", "/", "%", "<<", ">>", *_RANGES)


class _Token(NamedTuple):
    node: Node
    host: Node
    #: The nodes on either side of it, within the host.
    previous: Node | None
    following: Node | None

    @property
    def texts(self) -> tuple[str, str, str]:
        return text_of(self.previous), text_of(self.node), text_of(self.following)

    def changed(self, rank: Rank, text: str) -> Edit:
        if text == "!=" and self.previous and self.previous.end_byte == self.node.start_byte:
            text = " != "  # `a!=b` would unwrap `a`, and assign to it.
        return edit(rank, self.node, text, self.host)


def edits(code: SwiftCode) -> Iterator[Edit]:
    for host in code.hosts:
        row = [None, *tokens(host), None]
        for previous, node, following in zip(row, row[1:], row[2:], strict=False):
            assert node
            token = _Token(node, host, previous, following)
            for finder in (_operators, _words, _constants, _integers):
                yield from finder(code, token)
    yield from _statements(code)


def _is_integer(code: SwiftCode, node: Node | None) -> bool:
    """Tells whether a token is an Int that is used as a value."""
    if not node or node.type != "simple_identifier":
        return False
    if parent_type(node) == "navigation_suffix":
        return text_of(node) == "count"
    names = (
        "value_argument_label",
        "lambda_parameter",
        "pattern",
        "directly_assignable_expression",
    )
    is_label = text_of(node.next_sibling) == ":" and parent_type(node) != "ternary_expression"
    return parent_type(node) not in names and not is_label and code.type_of(node) == "Int"


def _operators(code: SwiftCode, token: _Token) -> Iterator[Edit]:
    before, sign, after = token.texts
    if parent_type(token.node) in ("prefix_expression", "type_arguments", "type_parameters"):
        if sign == "!" and after != "(":
            yield token.changed(Rank.OPPOSITE, "")
        return
    for rank, groups in _OPERATORS.items():
        yield from (token.changed(rank, each) for each in others_in_group(groups, sign))
    is_enclosed = parent_type(token.host) == "for_statement" or token.node.parent != token.host
    if sign in _RANGES and parent_type(token.node) == "range_expression" and is_enclosed:
        yield token.changed(Rank.BOUNDARY, _RANGES[sign == "..<"])
    if before in ("max", "min") or after == "0":  # The compiler refuses a sure overflow.
        return
    if sign in _ARITHMETIC:
        yield token.changed(Rank.OPERATOR, _ARITHMETIC[sign])
    if after.isdigit() or _is_integer(code, token.previous) or _is_set(code, token):
        yield from (token.changed(Rank.OPERATOR, each) for each in _OF_NUMBERS.get(sign, ()))
    if sign in ("+", "-") and after.isdigit() and token.previous and token.following:
        change = Replacement(token.previous.end_byte, token.following.end_byte, "")
        if token.following.parent == token.node.parent:
            yield Edit(Rank.DROPPED_OFFSET, line_of(token.node), change, token.host)


def _is_set(code: SwiftCode, token: _Token) -> bool:
    """Tells whether the token assigns to an Int variable."""
    is_first = token.previous and token.previous.start_byte == token.host.start_byte
    return bool(token.previous and is_first and code.type_of(token.previous) == "Int")


def _words(code: SwiftCode, token: _Token) -> Iterator[Edit]:
    before, word, after = token.texts
    groups = "true/false"
    if (
        after == "("
        and word not in code.visible_at(token.node)
        and f"func {word}" not in code.source
    ):
        groups = _CALLS
    elif after == ":" and before == "," and "stride" in text_of(token.host):
        groups = "to/through"
    elif enclosing(token.node, *code.loop_nodes) and not enclosing(token.node, "switch_statement"):
        groups += " break/continue"
    rank = {"true": Rank.CONSTANT, "false": Rank.CONSTANT, "to": Rank.BOUNDARY}
    for other in others_in_group(groups, word):
        yield token.changed(rank.get(word) or rank.get(other) or Rank.OPPOSITE, other)


def _constants(code: SwiftCode, token: _Token) -> Iterator[Edit]:
    before, digits, _ = token.texts
    if not re.fullmatch(r"0|[1-9]\d{0,9}", digits) or before == ".":
        return
    value = int(digits)
    may_be_a_byte = re.search("ascii|utf8|Int8", text_of(token.host))
    # A limit, or a stand-in for infinity, may be far too small.
    larger = [value * 10, INFINITY] * (value >= 10 and not may_be_a_byte)
    least = 1 if before in ("/", "%", "/=", "%=") else 0
    others = (each for each in (value + 1, value - 1, *larger) if each >= least)
    yield from (token.changed(Rank.CONSTANT, str(each)) for each in others)


def _integers(code: SwiftCode, token: _Token) -> Iterator[Edit]:
    """Adds or subtracts 1, or uses another variable."""
    before, name, after = token.texts
    if not _is_integer(code, token.node) or before == "&" or after in (".", "(", *ASSIGNMENTS):
        return
    is_count = before == "."
    has_open_range = re.search(r"[\[(]\.\.|\.\.\.[\])]", text_of(token.host))
    if not ({before, after} & {"+", "-"} or (is_count and has_open_range)):
        is_bound = is_count or {before, after} & {"<", "<=", ">", ">=", *_RANGES}
        form = "({} {} 1)" if {before, after} & {*_TIGHT} and not is_count else "{} {} 1"
        rank = Rank.ADDED_OFFSET if is_bound else Rank.OTHER_OFFSET
        yield from (token.changed(rank, form.format(name, sign)) for sign in "+-")
    for other, variable in code.visible_at(token.node).items() if not is_count else ():
        is_local = variable.scope.type not in ("class_body", "source_file")
        is_to_itself = text_of(token.host).split() == [other, "=", name]  # That does not compile.
        is_usable = variable.type == "Int" and variable.has_value and is_local
        if other != name and is_usable and not is_to_itself:
            rank = Rank.SIMILAR_VARIABLE if look_alike(name, other) else Rank.VARIABLE
            yield token.changed(rank, other)


def _statements(code: SwiftCode) -> Iterator[Edit]:
    movable = [each for each in code.hosts if _is_movable(code, each)]
    for node in movable:
        if not (enclosing(node, "switch_statement") and len(parts(node.parent or node)) == 1):
            yield edit(Rank.DROPPED_CODE, node, "")
    for one, other in pairwise(movable):
        if one.next_named_sibling == other and line_of(one) < line_of(other):
            yield Edit(Rank.ORDER, line_of(one), swap(code, one, other), one, line_of(other))


def _is_movable(code: SwiftCode, node: Node) -> bool:
    """The compiler relies on a jump, and on the first assignment of a variable."""
    first = text_of(tokens(node)[0])
    variable = code.visible_at(node).get(first)
    is_needed = node.type == "control_transfer_statement" or first in ("fatalError", "exit")
    is_first_value = variable and not variable.has_value
    return is_statement(node) and is_one_line(node) and not (is_needed or is_first_value)
