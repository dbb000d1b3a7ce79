"""A parsed source, with the questions that traps and edits ask of it in any language."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import ClassVar, NamedTuple

from tree_sitter import Node

from judge.languages.repairs.model import Repairs, Trap
from judge.languages.syntax import (
    Replacement,
    ancestors,
    descendants,
    line_of,
    parse,
    parts,
    text_of,
)
from judge.messages.base import Message

_MOST_DEPTH = 80
ARITHMETIC = ("+", "-", "*", "/", "//", "%", "**")
COMPARISONS = ("<", "<=", ">", ">=", "==", "!=", "===", "!==")
ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=", "//=", "%=", "|=", "&=", "^=", "<<=", ">>=")


class Operation(NamedTuple):
    """A binary operation, or an assignment."""

    node: Node
    left: Node
    operator: Node
    right: Node

    @property
    def sign(self) -> str:
        return text_of(self.operator)


class Invocation(NamedTuple):
    """A call of a function or a method."""

    node: Node
    receiver: Node | None
    name: Node
    arguments: list[Node]


class Variable(NamedTuple):
    name: str
    #: As it was declared, or "" if the language declares no types.
    type: str
    scope: Node
    #: The offset from which it can be used.
    start: int
    has_value: bool = True


class Code(Repairs):
    """A language's subclass names its grammar's nodes, where they differ from the usual ones."""

    grammar: ClassVar[Callable[[], object]]
    binary_nodes: tuple[str, ...] = ("binary_expression", "assignment_expression")
    call_nodes: tuple[str, ...] = ("call_expression",)
    member_nodes: tuple[str, ...] = ()
    index_nodes: tuple[str, ...] = ("subscript_expression",)
    number_nodes: tuple[str, ...] = ("number_literal",)
    block_nodes: tuple[str, ...] = ("block",)
    loop_nodes: tuple[str, ...] = ("for_statement", "while_statement", "do_statement")
    function_nodes: tuple[str, ...] = ()
    #: Nodes whose children are values, besides those that `edits.py` knows in every language.
    holder_nodes: tuple[str, ...] = ()
    #: Nothing inside these is changed, as they must be constant or are not code that runs.
    fixed_nodes: tuple[str, ...] = ()

    #: Names that are mistaken for each other. Each word is a group, such as "min/max".
    opposites = "min/max ceil/floor"
    negation = "!({})"
    #: A statement that does nothing, to leave in a block that may not be empty.
    empty_statement = ""
    #: The methods that change the collection that they are called on.
    changing_methods: tuple[str, ...] = ()

    @cached_property
    def root(self) -> Node:
        return parse(type(self).grammar(), self.source)

    @property
    def is_readable(self) -> bool:
        if not super().is_readable or self.root.has_error:
            return False
        level = [self.root]
        for _ in range(_MOST_DEPTH):
            level = [child for node in level for child in node.named_children]
        return not level

    @cached_property
    def _changeable(self) -> list[Node]:
        found, stack = [], [self.root]
        while stack:
            if not self.is_fixed(node := stack.pop()):
                found.append(node)
                stack += reversed(parts(node))
        return found

    def is_fixed(self, node: Node) -> bool:
        return node.type in self.fixed_nodes

    def nodes(self, *types: str, within: Node | None = None) -> list[Node]:
        """Returns the nodes of those types that may be changed, each before those inside it."""
        found = (each for each in self._changeable if each.type in types)
        return [each for each in found if not within or contains(within, each)]

    def operation(self, node: Node | None) -> Operation | None:
        if not node or node.type not in self.binary_nodes:
            return None
        children = [each for each in node.children if not each.is_extra]
        return Operation(node, *children) if len(children) == 3 else None

    def operations(self, *signs: str, within: Node | None = None) -> list[Operation]:
        found = map(self.operation, self.nodes(*self.binary_nodes, within=within))
        return [each for each in found if each and each.sign in signs]

    def sign_of(self, node: Node | None) -> str:
        """Returns the operator of a binary operation, or "" for any other node."""
        return found.sign if (found := self.operation(node)) else ""

    def call(self, node: Node | None) -> Invocation | None:
        if not node or node.type not in self.call_nodes or len(parts(node)) < 2:
            return None
        *callee, given = parts(node)
        if callee[0].type in self.member_nodes and len(callee) == 1:
            callee = parts(callee[0])
        arguments = [given] if given.type == "generator_expression" else parts(given)
        return Invocation(node, callee[0] if len(callee) > 1 else None, callee[-1], arguments)

    def calls(self, *names: str, within: Node | None = None) -> list[Invocation]:
        found = map(self.call, self.nodes(*self.call_nodes, within=within))
        return [each for each in found if each and text_of(each.name) in names]

    def called(self, node: Node | None) -> str:
        """Returns the name that a call calls, or "" for any other node."""
        return text_of(found.name) if (found := self.call(node)) else ""

    def call_taking(self, node: Node) -> Invocation | None:
        """Returns the call that has the node as one of its arguments."""
        found = self.call(node.parent.parent) if node.parent else None
        return found if found and node in found.arguments else None

    def is_target(self, node: Node) -> bool:
        """Tells whether the node is written to."""
        parent = outside_brackets(node).parent
        if assignment := self.operation(parent):
            return assignment.sign in ASSIGNMENTS and contains(assignment.left, node)
        return bool(parent and parent.type == "update_expression")

    def is_changed(self, name: str, within: Node | None = None) -> bool:
        """Tells whether the collection of that name has an item set, added or removed."""
        items = filter(self.is_target, self.nodes(*self.index_nodes, within=within))
        owners = [each.receiver for each in self.calls(*self.changing_methods, within=within)]
        return any(re.match(rf"{re.escape(name)}(\[|$)", text_of(e)) for e in [*items, *owners])

    def declarations(self) -> Iterable[Variable]:
        return ()

    @cached_property
    def variables(self) -> list[Variable]:
        return list(self.declarations())

    def visible_at(self, node: Node) -> dict[str, Variable]:
        """Returns the variables that can be used at a node, by name."""
        at = node.start_byte
        found = (each for each in self.variables if each.start <= at < each.scope.end_byte)
        return {each.name: each for each in sorted(found, key=lambda each: each.start)}

    def substitutes(self, use: Node) -> list[str]:
        """Returns the other variables that could stand where one is used."""
        visible, name = self.visible_at(use), text_of(use)
        is_collection = name in self._collections
        alike = (each for each in visible if (each in self._collections) == is_collection)
        return [each for each in alike if each != name] if name in visible else []

    @cached_property
    def _collections(self) -> set[str]:
        """The names that are indexed or have members, and so are not plain numbers."""
        owners = self.nodes(*self.index_nodes, *self.member_nodes)
        return {text_of(parts(each)[0]) for each in owners}

    def may_be_number(self, node: Node) -> bool:
        """Tells whether arithmetic on it is worth trying, and will compile."""
        if sign := self.sign_of(node):
            return sign in ARITHMETIC
        if node.type == "parenthesized_expression":
            return self.may_be_number(parts(node)[0])
        kinds = ("identifier", *self.number_nodes, *self.index_nodes, *self.member_nodes)
        return node.type in (*kinds, *self.call_nodes) and text_of(node) not in self._collections

    def may_be_integer(self, node: Node) -> bool:
        return self.may_be_number(node)

    def may_be_ordered(self, comparison: Operation) -> bool:
        """Tells whether any comparison of its two sides will compile."""
        return True

    def condition_of(self, node: Node) -> Node | None:
        condition = node.child_by_field_name("condition")
        is_bracketed = condition and condition.type == "condition_clause"
        return condition and inside_brackets(parts(condition)[-1] if is_bracketed else condition)


def field(node: Node, name: str) -> Node:
    """Returns a child that the grammar requires."""
    found = node.child_by_field_name(name)
    assert found
    return found


def contains(outer: Node, inner: Node) -> bool:
    return outer.start_byte <= inner.start_byte and inner.end_byte <= outer.end_byte


def enclosing(node: Node, *types: str) -> Node | None:
    return next((each for each in ancestors(node) if each.type in types), None)


def parent_type(node: Node) -> str:
    return node.parent.type if node.parent else ""


def inside_brackets(node: Node) -> Node:
    while node.type == "parenthesized_expression" and parts(node):
        node = parts(node)[0]
    return node


def outside_brackets(node: Node) -> Node:
    while node.parent and node.parent.type == "parenthesized_expression":
        node = node.parent
    return node


def names_in(node: Node) -> Iterator[str]:
    return (text_of(each) for each in descendants(node) if each.type == "identifier")


def is_repeatable(node: Node) -> bool:
    """Tells whether evaluating it a second time is harmless: it has no call, `++` or `--`."""
    return not re.search(r"\+\+|--|\(", text_of(node))


def put(node: Node, text: str) -> Replacement:
    return Replacement(node.start_byte, node.end_byte, text)


def before(node: Node, text: str) -> Replacement:
    return Replacement(node.start_byte, node.start_byte, text)


def after(node: Node, text: str) -> Replacement:
    return Replacement(node.end_byte, node.end_byte, text)


def around(node: Node, opening: str, closing: str = ")") -> tuple[Replacement, Replacement]:
    return before(node, opening), after(node, closing)


def trap(explanation: Message, node: Node, *repair: Replacement) -> Trap:
    return Trap(explanation, line_of(node), repair)


def shifted(change: Replacement, node: Node) -> Replacement:
    """Returns a change with its offsets counted from the start of a node that holds it."""
    return Replacement(change.start - node.start_byte, change.end - node.start_byte, change.text)
