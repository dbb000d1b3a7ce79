"""Watches a C++ solution for overflow, and for reading what is not there. See `watch.h`.

Each of these could be in dozens of places, and one build checks them all.
"""

import re
from collections.abc import Iterator

from tree_sitter import Node

from judge.languages.external import harness_text
from judge.languages.repairs.code import (
    ASSIGNMENTS,
    enclosing,
    field,
    is_repeatable,
    names_in,
    outside_brackets,
    parent_type,
    put,
)
from judge.languages.repairs.model import Watched
from judge.languages.repairs.typed_code import TypedCode
from judge.languages.syntax import Replacement, Wrapping, line_of, parts, text_of, wrapped, wrapping
from judge.messages import traps as say
from judge.messages.base import Message

_OPERATIONS = {"+": "plus", "-": "minus", "*": "times"}
_EXPLANATIONS: dict[str, type[Message]] = {
    "int": say.IntOverflow,
    "long": say.LongOverflow,
    "char": say.CharOverflow,
    "unsigned": say.UnsignedWraps,
    "index": say.IndexOutside,
    "empty": say.EmptyContainer,
}
_LEADING_HEADERS = re.compile(r"(?:\s*(?:#\s*include\b|//).*\n)*")
_NARROW = ("int", "char", "signed char")


def with_prelude(source: str, prelude: str) -> str:
    """Adds code after the first headers, which may have been compiled already."""
    headers = _LEADING_HEADERS.match(source)
    assert headers
    return headers[0] + prelude + source[headers.end() :]


def watched(code: TypedCode) -> Watched | None:
    wrappings = [*_stores(code), *_comparisons(code)]
    others: list[Replacement] = []
    for each in code.operations(*_OPERATIONS):
        is_constant = not any(name.lower() == name for name in names_in(each.node))
        may_wrap = each.sign == "-" and _is_stored(code, each.node)
        if not (is_constant or may_wrap or code.type_of(each.left).endswith("]")):
            wrappings.append(_call(each.node, _OPERATIONS[each.sign]))
            others.append(put(each.operator, ","))
    for node in code.nodes("subscript_expression"):
        if _can_pass_on(code, node):
            brackets = field(node, "indices").children
            wrappings.append(_call(node, "item"))
            others += [put(brackets[0], ", "), put(brackets[-1], "")]
    for call in code.calls("top", "front", "back", "pop", "pop_back", "pop_front"):
        if call.receiver and re.match(r"\w+<|string", code.type_of(call.receiver)):
            wrappings.append(_call(call.receiver, "filled"))
    source = with_prelude(wrapped(code.source, wrappings, *others), harness_text("cpp/watch.h"))
    return Watched(source, _EXPLANATIONS) if wrappings else None


def _call(node: Node, function: str, *arguments: str) -> Wrapping:
    given = ", ".join([str(line_of(node)), *arguments])
    return wrapping(node, f" judge_watch::{function}({given}, ")


def _is_stored(code: TypedCode, node: Node) -> bool:
    """`size() - 1` may wrap harmlessly, if it at once becomes an `int` again."""
    whole = outside_brackets(node)
    holders = ("init_declarator", "cast_expression", "return_statement")
    return parent_type(whole) in holders or code.sign_of(whole.parent) in ASSIGNMENTS


def _can_pass_on(code: TypedCode, node: Node) -> bool:
    """Tells whether an indexing can be passed to `judge_watch::item`.

    That is a template, so it takes no list in braces, and no array whose length is a variable.
    """
    indexes = parts(field(node, "indices"))
    variable = code.visible_at(node).get(text_of(node).partition("[")[0].strip())
    is_local = variable and variable.scope != code.root
    is_of_variable_length = variable and is_local and re.search(r"\[[^\]]*[^\W\d]", variable.type)
    return len(indexes) == 1 and indexes[0].type != "initializer_list" and not is_of_variable_length


def _stores(code: TypedCode) -> Iterator[Wrapping]:
    for each in code.operations("+=", "-=", "*="):
        if code.type_of(each.left) in (*code.integers, "char") and is_repeatable(each.left):
            yield _call(each.right, f"{_OPERATIONS[each.sign[0]]}_into", text_of(each.left))
    stored = [(code.type_of(each.left), each.right) for each in code.operations("=")]
    for node in code.nodes("init_declarator", "cast_expression", "return_statement"):
        holder = node.parent if node.type == "init_declarator" else node
        holder = (
            enclosing(node, *code.function_nodes) if node.type == "return_statement" else holder
        )
        is_plain = node.type != "init_declarator" or parts(node)[0].type == "identifier"
        if holder and parts(node) and is_plain:
            stored.append((text_of(holder.child_by_field_name("type")), parts(node)[-1]))
    for kind, value in stored:
        if kind in _NARROW and not value.type.endswith(("list", "literal")):
            yield _call(value, f"stored<{kind}>")


def _comparisons(code: TypedCode) -> Iterator[Wrapping]:
    for each in code.operations("<", "<=", ">", ">="):
        for side, other in ((each.left, each.right), (each.right, each.left)):
            is_size = code.called(other) in ("size", "length")
            if is_size and code.may_be_integer(side):
                yield _call(side, "compared")
