"""A parsed C# source: its grammar's nodes, its variables and their types."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar

import tree_sitter_c_sharp
from tree_sitter import Node

from judge.languages.repairs.code import (
    ARITHMETIC,
    Invocation,
    Variable,
    enclosing,
    field,
    inside_brackets,
    outside_brackets,
)
from judge.languages.repairs.typed_code import TypedCode
from judge.languages.syntax import parts, text_of

_SCOPES = ("block", "for_statement", "declaration_list", "switch_body")
_ALIASES = {"String": "string", "Int32": "int", "Int64": "long", "Double": "double"}


class CSharpCode(TypedCode):
    grammar = tree_sitter_c_sharp.language
    call_nodes = ("invocation_expression",)
    member_nodes = ("member_access_expression",)
    index_nodes = ("element_access_expression",)
    number_nodes = ("integer_literal", "real_literal")
    loop_nodes = (*TypedCode.loop_nodes, "foreach_statement")
    function_nodes = (
        *("method_declaration", "constructor_declaration"),
        *("local_function_statement", "lambda_expression"),
    )
    fixed_nodes = (
        *("using_directive", "attribute_list", "enum_declaration", "parameter_list"),
        *("constant_pattern", "relational_pattern", "interpolated_string_expression"),
    )
    opposites = "Min/Max Ceiling/Floor First/Last AddFirst/AddLast RemoveFirst/RemoveLast"
    opposites += " IndexOf/LastIndexOf ToUpper/ToLower StartsWith/EndsWith PadLeft/PadRight"
    opposites += " OrderBy/OrderByDescending ThenBy/ThenByDescending"
    changing_methods = ("Add", "Insert", "Remove", "RemoveAt", "Clear", "Sort", "Reverse")
    text_type = "string"
    member_types: ClassVar[dict[str, str]] = {
        "Length Count GetLength IndexOf LastIndexOf CompareTo ToInt32": "int",
        "ToInt64": "long",
        "Sqrt Pow Ceiling Floor Round Average ToDouble": "double",
        "Substring ToString Trim Join": "string",
        "Split": "string[]",
        "ToCharArray": "char[]",
    }
    item_methods = ("Pop", "Peek", "Dequeue", "First", "Last")

    def is_fixed(self, node: Node) -> bool:
        if node.type in ("field_declaration", "local_declaration_statement"):
            return "const" in modifiers(node)
        if node.type == "tuple_expression":
            return self.is_target(node)
        is_a_reference = node.type == "argument" and node.children[0].type in ("ref", "out", "in")
        return is_a_reference or super().is_fixed(node)

    def call(self, node: Node | None) -> Invocation | None:
        found = super().call(node)
        return found and found._replace(arguments=[parts(each)[-1] for each in found.arguments])

    def call_taking(self, node: Node) -> Invocation | None:
        """An index counts as an argument, as it does in the grammar."""
        taker = enclosing(node, *self.call_nodes, *self.index_nodes)
        if not (taker and node.parent and node.parent.parent == parts(taker)[-1]):
            return None
        return self.call(taker) or Invocation(taker, None, parts(taker)[0], [node])

    def is_target(self, node: Node) -> bool:
        parent = outside_brackets(node).parent
        is_stepped = parent and any(each.type in ("++", "--") for each in parent.children)
        return bool(is_stepped) or super().is_target(node)

    def is_field(self, variable: Variable) -> bool:
        return variable.scope.type == "declaration_list"

    def declarations(self) -> Iterator[Variable]:
        for owner in self.nodes(*self.function_nodes):
            for node in parts(field(owner, "parameters")):
                if name := node.child_by_field_name("name"):
                    yield Variable(text_of(name), _declared(node), owner, node.end_byte)
        for loop in self.nodes("foreach_statement"):
            name = field(loop, "left")
            yield Variable(text_of(name), _declared(loop), loop, field(loop, "right").end_byte)
        for node in self.nodes("variable_declarator"):
            scope = enclosing(node, *_SCOPES) or self.root
            word, kind = text_of(parts(node)[0]), _declared(node.parent or node)
            if scope.type == "declaration_list":
                yield Variable(word, kind, scope, scope.start_byte)
            else:
                yield Variable(word, kind, scope, node.end_byte, bool(value_of(node)))

    def substitutes(self, use: Node) -> list[str]:
        """A variable that is never assigned to may be a `foreach`'s, which cannot be."""
        if use.parent and use.parent.child_by_field_name("name") == use:  # As in `this.x`.
            return []
        return self.assignable(use, super().substitutes(use))

    def plain_type(self, declared: str) -> str:
        """Also drops the lengths, as in `new int[n, m]`."""
        plain = super().plain_type(declared)
        plain = re.sub(r"\[[^\[\]]*\]", lambda found: f"[{',' * found[0].count(',')}]", plain)
        return _ALIASES.get(plain, plain)

    def type_of(self, node: Node) -> str:
        node = inside_brackets(node)
        if node.type in ("object_creation_expression", "array_creation_expression"):
            return self.plain_type(text_of(field(node, "type")))
        if node.type == "prefix_unary_expression" and node.children[0].type == "-":
            return self.type_of(parts(node)[0])
        if node.type == "identifier" and (variable := self.visible_at(node).get(text_of(node))):
            return self.plain_type(variable.type) or self._inferred(variable)
        call = self.call(node)
        if call and text_of(call.name) == "Parse":
            return self.plain_type(text_of(call.receiver))
        if call and text_of(call.name) in ("Min", "Max", "Abs") and len(call.arguments) > 0:
            return self.type_of(call.arguments[0])
        found = super().type_of(node)
        if found == "long" and (sum_ := self.operation(node)) and sum_.sign in ARITHMETIC:
            return "long" if "long" in map(self.type_of, (sum_.left, sum_.right)) else "int"
        return found

    def _inferred(self, variable: Variable) -> str:
        """Returns the type of a `var`."""
        if variable.scope.type == "foreach_statement" and variable.start not in self._values:
            walked = self.type_of(field(variable.scope, "right"))
            return "" if "Dictionary" in walked else self.item_type(walked)
        value = self._values.get(variable.start)
        return self.type_of(value) if value else ""

    @cached_property
    def _values(self) -> dict[int, Node | None]:
        """Each declared variable's first value, by the offset at which it ends."""
        return {each.end_byte: value_of(each) for each in self.nodes("variable_declarator")}

    @cached_property
    def _own_members(self) -> dict[str, str]:
        methods = self.nodes("method_declaration")
        returned = {self.name_of(e): self.plain_type(text_of(field(e, "returns"))) for e in methods}
        return super()._own_members | returned

    def item_type(self, collection: str) -> str:
        return super().item_type(re.sub(r"^\w*Dictionary<", "Map<", collection))


def modifiers(declaration: Node) -> list[str]:
    return [text_of(each) for each in declaration.children if each.type == "modifier"]


def value_of(declarator: Node) -> Node | None:
    return parts(declarator)[-1] if any(e.type == "=" for e in declarator.children) else None


def _declared(declaration: Node) -> str:
    kind = text_of(declaration.child_by_field_name("type"))
    return "" if kind == "var" else kind
