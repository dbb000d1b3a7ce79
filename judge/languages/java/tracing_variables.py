"""Finds the local variables that Java code may read at a place.

The compiler refuses to read one that might have no value. A variable that is declared without one
is therefore listed only where it is plain that it has been assigned.
"""

from collections.abc import Iterator
from itertools import takewhile

from tree_sitter import Node

from judge.languages.syntax import ancestors, parts, text_of

_JUMPS = ("return_statement", "throw_statement", "break_statement", "continue_statement")
#: Their earlier children always run before their later ones.
_SEQUENCES = ("block", "constructor_body", "switch_block_statement_group")


def variables_at(place: Node, function: Node) -> list[str]:
    """Returns the function's own variables. A lambda may not read all of those around it."""
    path = [place, *takewhile(lambda each: each != function, ancestors(place))]
    declared = _parameters(function)
    assigned = set(declared)
    for node in reversed(path):
        for earlier in _run_before(node):
            names = list(_declared(earlier))
            declared += names
            assigned = (assigned - set(names)) | _assigned(earlier)
    return [name for name in declared if name in assigned and name != "_"]


def _parameters(function: Node) -> list[str]:
    listed = function.child_by_field_name("parameters")
    nodes = (parts(listed) if listed.type != "identifier" else [listed]) if listed else []
    named = (parts(each)[-1] if each.type == "spread_parameter" else each for each in nodes)
    return [text_of(each.child_by_field_name("name") or each) for each in named]


def _run_before(node: Node) -> list[Node]:
    """Returns the parts of a node's parent that have certainly run when the node is reached."""
    parent = node.parent
    assert parent, "it is inside a function"
    if parent.type in _SEQUENCES:
        return [each for each in parts(parent) if each.end_byte <= node.start_byte]
    if node != parent.child_by_field_name("body"):
        return []
    if parent.type == "enhanced_for_statement":
        return parent.children_by_field_name("name")
    if parent.type == "catch_clause":
        return parts(parent)[0].children_by_field_name("name")
    if parent.type == "while_statement":
        return parent.children_by_field_name("condition")
    return parent.children_by_field_name("init")


def _declared(node: Node) -> Iterator[str]:
    if node.type == "identifier":
        yield text_of(node)
    for each in node.children_by_field_name("declarator"):
        yield text_of(each.child_by_field_name("name"))


def _assigned(node: Node | None) -> set[str]:
    """Returns names that certainly have a value once a node has run to its end."""
    if node is None:
        return set()
    field = node.child_by_field_name
    match node.type:
        case "identifier" if node.parent and node == node.parent.child_by_field_name("name"):
            return {text_of(node)}
        case "variable_declarator" if field("value"):
            return {text_of(field("name"))}
        case "assignment_expression":
            return {text_of(field("left"))} | _assigned(field("right"))
        case "binary_expression":
            return _assigned(field("left"))
        case "for_statement":
            return set().union(*map(_assigned, node.children_by_field_name("init")))
        case "if_statement" if field("alternative"):
            branches = field("consequence"), field("alternative")
            ends = [_assigned(each) for each in branches if each and not _jumps(each)]
            return set.intersection(*ends) if ends else set()
        case (
            "block"
            | "expression_statement"
            | "local_variable_declaration"
            | "parenthesized_expression"
        ):
            return set().union(*map(_assigned, parts(node)))
    return set()


def _jumps(node: Node) -> bool:
    return node.type in _JUMPS or (node.type == "block" and any(map(_jumps, parts(node)[-1:])))
