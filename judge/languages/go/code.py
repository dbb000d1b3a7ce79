"""A parsed Go source, and the types of its expressions.

Go converts no number by itself, so a type here is exact, and "" wherever it is not certain.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar

import tree_sitter_go
from tree_sitter import Node

from judge.languages.repairs.code import (
    COMPARISONS,
    Invocation,
    Operation,
    Variable,
    enclosing,
    field,
    inside_brackets,
    outside_brackets,
    parent_type,
)
from judge.languages.repairs.typed_code import TypedCode
from judge.languages.syntax import descendants, parts, text_of

INTEGERS = ("int", "int64", "int32", "rune", "byte", "uint8", "uint", "uint64")
#: The statements that store a value.
STORES = ("assignment_statement", "inc_statement", "dec_statement")
_LITERALS = {
    **{"int_literal": "int", "float_literal": "float64", "rune_literal": "rune"},
    **{"interpreted_string_literal": "string", "raw_string_literal": "string"},
    **{"true": "bool", "false": "bool"},
}
_CONVERSIONS = (*INTEGERS, "float64", "float32", "string")
_SCOPES = (
    *("block", "for_statement", "if_statement", "expression_switch_statement", "expression_case"),
    *("default_case", "function_declaration", "method_declaration", "func_literal"),
)
_COLLECTION = re.compile(r"(?:\[\w*\]|map\[(?P<key>(?:\[\w+\])*\w+)\])(?P<item>.+)")


class GoCode(TypedCode):
    grammar = tree_sitter_go.language
    build_seconds = 1.0
    binary_nodes = ("binary_expression", "assignment_statement")
    member_nodes = ("selector_expression",)
    index_nodes = ("index_expression",)
    number_nodes = ("int_literal", "float_literal")
    block_nodes = ("statement_list",)
    loop_nodes = ("for_statement",)
    function_nodes = ("function_declaration", "method_declaration", "func_literal")
    holder_nodes = ("expression_list", "slice_expression", "literal_element")
    fixed_nodes = ("import_declaration", "const_declaration", "type_declaration", "array_type")
    opposites = "min/max Min/Max Ceil/Floor ToUpper/ToLower Index/LastIndex HasPrefix/HasSuffix"
    opposites += " Front/Back PushFront/PushBack"
    integers = ("int", "int64")
    text_type = "string"
    member_types: ClassVar[dict[str, str]] = {
        "len cap strings.Index strings.LastIndex strings.Count sort.SearchInts": "int",
        "strconv.Atoi": "int",
        "math.Sqrt math.Pow math.Ceil math.Floor math.Abs math.Min math.Max": "float64",
        "strconv.Itoa fmt.Sprint fmt.Sprintf strings.Join strings.Repeat strings.Replace": "string",
        "strings.ReplaceAll strings.ToUpper strings.ToLower strings.TrimSpace": "string",
        "strings.Split strings.Fields": "[]string",
        "strings.Contains strings.HasPrefix strings.HasSuffix": "bool",
    }

    def is_fixed(self, node: Node) -> bool:
        """Also fixes keys and `case` values, which must differ, and global variables."""
        if node.parent and node == node.parent.child_by_field_name("key"):
            return True
        if node.type == "expression_list" and parent_type(node) == "expression_case":
            switch = enclosing(node, "expression_switch_statement")
            return bool(switch and switch.child_by_field_name("value"))
        is_global = node.type == "var_declaration" and parent_type(node) == "source_file"
        return is_global or super().is_fixed(node)

    def operation(self, node: Node | None) -> Operation | None:
        """An assignment counts only if it has one target."""
        found = super().operation(node)
        if not found or found.node.type != "assignment_statement":
            return found
        if len(left := parts(found.left)) != 1:
            return None
        return found._replace(left=left[0], right=parts(found.right)[0])

    def is_target(self, node: Node) -> bool:
        """Also what is declared, has its address taken, or is part of such a struct or array."""
        whole = outside_brackets(node)
        if not (parent := whole.parent):
            return False
        if parent.type == "expression_list" and parent.parent:
            return parent == parent.parent.child_by_field_name("left")
        if parent.type in (*self.member_nodes, *self.index_nodes) and whole == parts(parent)[0]:
            return self.is_target(parent)
        is_addressed = parent.type == "unary_expression" and text_of(parent).startswith("&")
        return is_addressed or parent.type in ("inc_statement", "dec_statement")

    def gives_several(self, node: Node) -> bool:
        """Tells whether it is assigned to more than one name, as in `value, ok := m[key]`."""
        values = node.parent
        if not (values and values.parent and values.type == "expression_list"):
            return False
        targets = values.parent.child_by_field_name("left")
        names = parts(targets) if targets else _names_declared(values.parent)
        return len(names) > len(parts(values))

    def is_constant(self, node: Node) -> bool:
        """Tells whether it may have no type of its own, and take that of the place it is in."""
        node = inside_brackets(node)
        if operation := self.operation(node):
            if operation.sign in COMPARISONS:
                return False
            is_shift = operation.sign in ("<<", ">>")
            return self.is_constant(operation.left) and (
                is_shift or self.is_constant(operation.right)
            )
        if node.type == "unary_expression":
            return self.is_constant(parts(node)[0])
        is_named = text_of(node) in self._constants or re.fullmatch(r"math\.\w+", text_of(node))
        return node.type in _LITERALS or bool(is_named)

    @cached_property
    def _constants(self) -> set[str]:
        specs = (each for each in descendants(self.root) if each.type == "const_spec")
        return {text_of(name) for each in specs for name in each.children_by_field_name("name")}

    @cached_property
    def variables(self) -> list[Variable]:
        self.variables = []  # A variable's type may come from those before it.
        for each in self.declarations():
            self.variables.append(each)
        return self.variables

    def declarations(self) -> Iterator[Variable]:
        found = [(e, enclosing(e, *_SCOPES)) for e in descendants(self.root) if _names_declared(e)]
        for node, scope in sorted(found, key=lambda each: bool(each[1])):
            types = [*self._types_declared(node), *[""] * len(names := _names_declared(node))]
            for name, kind in zip(map(text_of, names), types, strict=False):
                is_reused = any(e.name == name and e.scope == scope for e in self.variables)
                if name != "_" and not is_reused:
                    yield Variable(name, kind, scope or self.root, node.end_byte if scope else 0)

    def _types_declared(self, node: Node) -> list[str]:
        if kind := node.child_by_field_name("type"):
            text = "[]" * node.type.startswith("variadic") + text_of(kind)
            return [self.plain_type(text)] * len(_names_declared(node))
        values = node.child_by_field_name("value") or field(node, "right")
        if node.type != "range_clause":
            return list(map(self.type_of, parts(values)))
        if (walked := self.type_of(values)) == "string":
            return ["int", "rune"]
        found = _COLLECTION.fullmatch(walked)
        return [found["key"] or "int", found["item"]] if found else [walked] * (walked in INTEGERS)

    def plain_type(self, declared: str) -> str:
        return " ".join(declared.split()) if "\n" not in declared else ""

    def item_type(self, collection: str) -> str:
        found = _COLLECTION.fullmatch(collection)
        return found["item"] if found else "byte" * (collection == "string")

    def type_of(self, node: Node) -> str:
        node = inside_brackets(node)
        if node.type in ("composite_literal", "type_conversion_expression"):
            return self.plain_type(text_of(field(node, "type"))) * ("..." not in text_of(node))
        if node.type == "type_assertion_expression":
            return self.plain_type(text_of(field(node, "type")))
        if node.type == "slice_expression":
            return re.sub(r"^\[\w+\]", "[]", self.type_of(parts(node)[0]))
        if node.type == "unary_expression":
            sign = text_of(node)[0]
            return "bool" if sign == "!" else self.type_of(parts(node)[0]) * (sign in "+-^")
        if node.type in self.member_nodes:
            return self._fields.get(text_of(parts(node)[-1]), "")
        if call := self.call(node):
            return self._type_of_call(call)
        return super().type_of(node)

    def _type_of_literal(self, node: Node) -> str:
        return _LITERALS.get(node.type, "")

    def _type_of_operation(self, operation: Operation) -> str:
        if operation.sign in (*COMPARISONS, "&&", "||"):
            return "bool"
        sides = [operation.left, *[operation.right] * (operation.sign not in ("<<", ">>"))]
        return self._common_type(sides) if operation.node.type == "binary_expression" else ""

    def _common_type(self, operands: list[Node]) -> str:
        if typed := [each for each in operands if not self.is_constant(each)]:
            return next(filter(None, map(self.type_of, typed)), "")
        types = set(map(self.type_of, operands))
        return types.pop() if len(types) == 1 else ""

    def _type_of_call(self, call: Invocation) -> str:
        name = text_of(parts(call.node)[0])
        if text_of(call.name) in self._results:
            return self._results[text_of(call.name)]
        if name == "make" and call.arguments:
            return self.plain_type(text_of(call.arguments[0]))
        if name in ("append", "min", "max"):
            return self._common_type(call.arguments[:1] if name == "append" else call.arguments)
        return name if name in _CONVERSIONS else self._well_known_type(name)

    @cached_property
    def _results(self) -> dict[str, str]:
        """The types that the source's own functions return, if they are plain."""
        found = []
        for each in self.nodes("function_declaration", "method_declaration"):
            result = self.plain_type(text_of(each.child_by_field_name("result")))
            is_plain = "(" not in result and not each.child_by_field_name("type_parameters")
            found.append((self.name_of(each), result * is_plain))
        return _unambiguous(found)

    @cached_property
    def _fields(self) -> dict[str, str]:
        return _unambiguous(
            [
                (text_of(name), self.plain_type(text_of(each.child_by_field_name("type"))))
                for each in descendants(self.root)
                if each.type == "field_declaration"
                for name in each.children_by_field_name("name")
            ]
        )

    def may_be_number(self, node: Node) -> bool:
        return self.type_of(node) in (*INTEGERS, "float64")

    def may_be_ordered(self, comparison: Operation) -> bool:
        return any(map(self.may_be_number, (comparison.left, comparison.right)))

    def substitutes(self, use: Node) -> list[str]:
        """A function literal may use any variable round it."""
        visible = self.visible_at(use)
        if not ((used := visible.pop(text_of(use), None)) and used.type):
            return []
        return [name for name, each in visible.items() if each.type == used.type]


def _names_declared(node: Node) -> list[Node]:
    if node.type in ("short_var_declaration", "range_clause"):
        declares = any(each.type == ":=" for each in node.children)
        return parts(field(node, "left")) if declares else []
    is_parameter = node.type.endswith("parameter_declaration") and not enclosing(
        node, "function_type", "interface_type", "type_parameter_list"
    )
    names = node.children_by_field_name("name") if is_parameter or node.type == "var_spec" else []
    return [each for each in names if each.is_named]


def _unambiguous(types: list[tuple[str, str]]) -> dict[str, str]:
    """Returns each name's type, or "" if it has several."""
    return {name: kind * all(b == kind for a, b in types if a == name) for name, kind in types}
