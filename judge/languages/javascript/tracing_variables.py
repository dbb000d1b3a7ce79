"""Finds the variables that JavaScript code may see at a place.

It may list one that cannot be read yet. `tracing.cjs` leaves those out.
"""

from collections.abc import Iterator
from functools import lru_cache

from tree_sitter import Node

from judge.languages.syntax import ancestors, parts, text_of

FUNCTIONS = (
    *("function_declaration", "function_expression", "arrow_function", "method_definition"),
    *("generator_function_declaration", "generator_function"),
)


def variables_at(place: Node) -> list[str]:
    """Returns the function's own variables, and then those of each function around it."""
    names: list[str] = []
    own: list[Node] = []
    is_innermost = True
    for scope in ancestors(place):
        own += _declared_in(scope)
        if scope.type in (*FUNCTIONS, "program"):
            own += _hoisted(scope)
            own.sort(key=lambda each: each.start_byte)
            seen = (each for each in own if not is_innermost or each.start_byte < place.end_byte)
            names += ["this"] * (scope.type == "method_definition") + [*map(text_of, seen)]
            own, is_innermost = [], False
    return list(dict.fromkeys(names))


def _declared_in(scope: Node) -> Iterator[Node]:
    """Yields the names of a scope's parameters, and of its `let` and `const`."""
    for field in ("parameters", "parameter", *["left"] * (scope.type == "for_in_statement")):
        yield from _names_in(scope.child_by_field_name(field))
    for each in scope.named_children:
        if each.type == "lexical_declaration":
            yield from _names_in(each)


@lru_cache(maxsize=64)
def _hoisted(function: Node) -> list[Node]:
    """Returns the names that a function declares with `var`, or assigns, which may declare them."""
    names: list[Node] = []
    waiting = list(function.named_children)
    while waiting:
        node = waiting.pop()
        if node.type == "variable_declaration":
            names += _names_in(node)
        elif node.type == "assignment_expression":
            names += _names_in(node.child_by_field_name("left"))
        if node.type not in FUNCTIONS:
            waiting += node.named_children
    return names


def _names_in(pattern: Node | None) -> Iterator[Node]:
    if pattern is None:
        return
    field = pattern.child_by_field_name
    match pattern.type:
        case "identifier" | "shorthand_property_identifier_pattern":
            yield pattern
        case "variable_declarator":
            value = field("value")
            if not (value and text_of(value.child_by_field_name("function")) == "require"):
                yield from _names_in(field("name"))
        case "assignment_pattern" | "object_assignment_pattern":
            yield from _names_in(field("left"))
        case "pair_pattern":
            yield from _names_in(field("value"))
        case kind if kind.endswith(("_pattern", "_declaration", "_parameters")):
            for each in parts(pattern):
                yield from _names_in(each)
