"""Works out the types of expressions from the declarations, as far as that is simple.

One edit that does not compile costs a whole build, so none is made where a type is unknown.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar

from tree_sitter import Node

from judge.languages.repairs.code import (
    ARITHMETIC,
    Code,
    Operation,
    Variable,
    contains,
    enclosing,
    field,
    inside_brackets,
)
from judge.languages.syntax import parts, text_of

REALS = ("double", "float")


class TypedCode(Code):
    integers: tuple[str, ...] = ("int", "long")
    text_type: ClassVar[str]
    #: The types of well-known methods and fields. Each key is names, separated by spaces.
    member_types: ClassVar[dict[str, str]]
    #: The methods that return an item of their collection.
    item_methods: tuple[str, ...] = ()

    def plain_type(self, declared: str) -> str:
        """Returns a type without its spaces, or anything else that leaves its values the same."""
        return "".join(declared.split())

    def type_of(self, node: Node) -> str:
        """Returns an expression's plain type, or "" if it is not known."""
        node = inside_brackets(node)
        if node.type == "identifier":
            variable = self.visible_at(node).get(text_of(node))
            return self.plain_type(variable.type) if variable else ""
        if node.type in self.index_nodes:
            return self.item_type(self.type_of(parts(node)[0]))
        if node.type == "cast_expression":
            return self.plain_type(text_of(field(node, "type")))
        if node.type == "unary_expression" and text_of(node).startswith("-"):
            return self.type_of(parts(node)[0])
        if operation := self.operation(node):
            return self._type_of_operation(operation)
        if call := self.call(node):
            return self._type_of_member(call.receiver, text_of(call.name), call.arguments)
        if node.type in self.member_nodes:
            return self._type_of_member(parts(node)[0], text_of(parts(node)[-1]), [])
        return self._type_of_literal(node)

    def _type_of_literal(self, node: Node) -> str:
        if node.type in self.number_nodes:
            return "double" if re.match(r"\d*[.eE]", text_of(node).lstrip("-")) else "int"
        literals = {'"': self.text_type, "'": "char"} if node.type.endswith("literal") else {}
        return literals.get(text_of(node)[:1], "")

    def _type_of_operation(self, operation: Operation) -> str:
        if operation.sign not in ARITHMETIC:
            return ""
        types = {self.type_of(operation.left), self.type_of(operation.right)}
        if self.text_type in types:
            return self.text_type
        if types & {*REALS}:
            return "double"
        return "long" if types <= {*self.integers, "char", "Integer", "Long"} else ""

    def _type_of_member(self, owner: Node | None, name: str, arguments: list[Node]) -> str:
        if name in self._own_members:
            return self._own_members[name]
        if owner and name in self.item_methods:
            return self.item_type(self.type_of(owner))
        if name in ("min", "max", "abs") and arguments:
            return self.type_of(arguments[0])
        return self._well_known_type(name)

    def _well_known_type(self, name: str) -> str:
        found = (kind for names, kind in self.member_types.items() if name in names.split())
        return next(found, "")

    @cached_property
    def _own_members(self) -> dict[str, str]:
        """The types of the source's own fields and functions, by name."""
        functions = self.nodes(*self.function_nodes)
        found = {self.name_of(each): each.child_by_field_name("type") for each in functions}
        members = {name: text_of(kind) for name, kind in found.items() if name}
        members |= {each.name: each.type for each in self.variables if self.is_field(each)}
        return {name: self.plain_type(kind) for name, kind in members.items()}

    def name_of(self, function: Node) -> str:
        return text_of(function.child_by_field_name("name"))

    def function_named(self, name: str, node_type: str) -> Node | None:
        """Returns the first function with that name among the nodes of a type."""
        return next((each for each in self.nodes(node_type) if self.name_of(each) == name), None)

    def is_field(self, variable: Variable) -> bool:
        return variable.scope.type in ("class_body", "field_declaration_list")

    def item_type(self, collection: str) -> str:
        """Returns the type of an array's or a collection's items, or of a map's values."""
        if found := re.fullmatch(r"(.*)\[[^\[\]]*\]", collection):
            return found[1]
        pattern = r"\w*[mM]ap<\w+,(.*)>|\w+<(\w+)(?:,.*)?>|\w+<(.*)>"
        if found := re.fullmatch(pattern, collection):
            return found[1] or found[2] or found[3]
        return "char" if collection == self.text_type else ""

    def may_be_number(self, node: Node) -> bool:
        return self.type_of(node) in (*self.integers, *REALS)

    def may_be_integer(self, node: Node) -> bool:
        return self.type_of(node) in self.integers

    def may_be_ordered(self, comparison: Operation) -> bool:
        sides = comparison.left, comparison.right
        return any(self.may_be_number(each) or self.type_of(each) == "char" for each in sides)

    def substitutes(self, use: Node) -> list[str]:
        """Keeps to one type, and to one function, since a lambda cannot use every variable."""
        visible, function = self.visible_at(use), enclosing(use, *self.function_nodes)
        if not (function and (used := visible.pop(text_of(use), None)) and used.type):
            return []
        return [
            name
            for name, each in visible.items()
            if each.type == used.type and each.has_value and contains(function, each.scope)
        ]

    def assignable(self, use: Node, names: list[str]) -> list[str]:
        """Narrows the substitutes for a use that is written to, to those that are written to too.

        The compiler may refuse an assignment to any other variable, or rely on this assignment
        for the first value of the one that is used.
        """
        if not (names and self.is_target(use)):
            return names
        assigned = {text_of(each) for each in self.nodes("identifier") if self.is_target(each)}
        has_value = self.visible_at(use)[text_of(use)].has_value
        return [each for each in names if has_value and each in assigned]

    def values_cast_to_int(self) -> Iterator[tuple[Node, Node]]:
        """Yields each `(int) number`, with the number."""
        for cast in self.nodes("cast_expression"):
            if text_of(field(cast, "type")) == "int" and self.may_be_number(field(cast, "value")):
                yield cast, field(cast, "value")
