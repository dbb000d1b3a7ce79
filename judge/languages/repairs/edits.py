"""The small edits that can be made in any language that has a tree."""

import re
from collections.abc import Iterator
from itertools import pairwise

from tree_sitter import Node

from judge.languages.repairs.code import (
    ARITHMETIC,
    ASSIGNMENTS,
    COMPARISONS,
    Code,
    Operation,
    enclosing,
    outside_brackets,
    parent_type,
    put,
    shifted,
)
from judge.languages.repairs.model import Edit, Rank
from judge.languages.syntax import Replacement, line_of, parts, replaced, text_of

_BOUNDARIES = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_OTHER_COMPARISONS = {
    **{"<": "> !=", "<=": ">= ==", ">": "< !=", ">=": "<= =="},
    **{"==": "<= >=", "!=": "< >", "===": "<= >=", "!==": "< >"},
}
_OPPOSITES = "==/!= ===/!== &&/|| and/or"
_OTHER_ARITHMETIC = {
    **{"+": "-", "-": "+", "*": "/", "/": "*", "//": "% *", "%": "/"},
    **{"+=": "= -=", "-=": "+=", "*=": "+=", "=": "+="},
}
_LOGIC = ("&&", "||", "and", "or")
_BRANCHES = ("if_statement", "elif_clause", "while_statement", "ternary_expression")
_JUMPS = {"break": "continue", "continue": "break"}
_MOST_CONSTANT = 2**31 - 1
#: What solutions usually write for infinity.
INFINITY = 10**9
#: The nodes whose neighbouring children may be swapped.
_SWAPPABLE_LISTS = (
    "argument_list",
    "arguments",
    "list",
    "tuple",
    "array",
    "initializer_list",
    "pattern_list",
)


def common_edits(code: Code) -> Iterator[Edit]:
    finders = (_comparisons, _logic, _arithmetic, _offsets, _constants, _names, _variables)
    for finder in (*finders, _swapped_pairs, _negations, _jumps, _statements):
        yield from finder(code)


def edit(rank: Rank, node: Node, text: str, whole: Node | None = None) -> Edit:
    """Returns the edit that replaces a node. `whole` is its expression, if it is not one itself."""
    return Edit(rank, line_of(node), put(node, text), whole or node)


def is_one_line(node: Node) -> bool:
    return "\n" not in text_of(node)


def others_in_group(groups: str, word: str) -> list[str]:
    """Returns the other words of a word's group, given groups such as "min/max ceil/floor"."""
    found = (group.split("/") for group in groups.split())
    return [each for group in found if word in group for each in group if each != word]


def _comparisons(code: Code) -> Iterator[Edit]:
    for each in code.operations(*COMPARISONS):
        signs = dict.fromkeys(others_in_group(_OPPOSITES, each.sign), Rank.OPPOSITE)
        if code.may_be_ordered(each):
            signs |= dict.fromkeys(_BOUNDARIES.get(each.sign, "").split(), Rank.BOUNDARY)
            signs |= dict.fromkeys(_OTHER_COMPARISONS[each.sign].split(), Rank.OPERATOR)
        yield from (edit(rank, each.operator, sign, each.node) for sign, rank in signs.items())


def _logic(code: Code) -> Iterator[Edit]:
    for each in code.operations(*_LOGIC):
        whole = each.node  # The other operator groups its neighbours differently.
        while whole.parent and code.sign_of(whole.parent) in _LOGIC:
            whole = whole.parent
        yield edit(Rank.OPPOSITE, each.operator, others_in_group(_OPPOSITES, each.sign)[0], whole)
        for kept in (each.left, each.right):
            yield edit(Rank.DROPPED_CODE, each.node, text_of(kept))


def _arithmetic(code: Code) -> Iterator[Edit]:
    for each in code.operations(*_OTHER_ARITHMETIC):
        if not (code.may_be_number(each.left) and code.may_be_number(each.right)):
            continue
        if each.sign == "=" and not _has_a_value(code, each):
            continue
        for sign in _OTHER_ARITHMETIC[each.sign].split():
            yield edit(Rank.OPERATOR, each.operator, sign, each.node)
        if each.sign in ("+", "-") and each.right.type in code.number_nodes:
            yield edit(Rank.DROPPED_OFFSET, each.node, text_of(each.left))
        if each.sign == "/" and code.may_be_integer(each.left) and code.may_be_integer(each.right):
            yield edit(Rank.OPERATOR, each.operator, "%", each.node)


def _has_a_value(code: Code, assignment: Operation) -> bool:
    """Tells whether what is assigned to can be read first, and the assignment can be left out."""
    variable = code.visible_at(assignment.left).get(text_of(assignment.left))
    return variable.has_value if variable else assignment.left.type not in code.member_nodes


def _offsets(code: Code) -> Iterator[Edit]:
    """Adds or subtracts 1. Bounds and lengths are where that is most often missing."""
    kinds = (*code.binary_nodes, *code.call_nodes, *code.index_nodes, *code.member_nodes)
    for node in code.nodes("identifier", *kinds):
        if not (_is_a_value(code, node) and code.may_be_integer(node)):
            continue
        own, outer = code.operation(node), code.sign_of(node.parent)
        has_offset = own and own.sign in ("+", "-") and own.right.type in code.number_nodes
        if has_offset or outer in ("+", "-"):
            continue  # Another edit has the same effect.
        is_bound = outer in _BOUNDARIES or code.called(node) in ("len", "size", "length")
        is_bound |= bool((call := code.call_taking(node)) and text_of(call.name) == "range")
        needs_brackets = outer and outer not in (*COMPARISONS, *ASSIGNMENTS)
        for sign in "+-":
            text = f"({text_of(node)} {sign} 1)" if needs_brackets else f"{text_of(node)} {sign} 1"
            yield edit(Rank.ADDED_OFFSET if is_bound else Rank.OTHER_OFFSET, node, text)


def _is_a_value(code: Code, node: Node) -> bool:
    """Tells whether the node is an operand, an index, an argument, or is stored or returned."""
    parent = node.parent
    if not parent or code.is_target(node):
        return False
    if code.operation(parent):
        return code.sign_of(parent) not in _LOGIC
    if parent.type in code.index_nodes:
        return node != parts(parent)[0]
    holders = ("return_statement", "slice", "subscript_argument_list", "dimensions_expr")
    if parent.type in (*holders, *code.holder_nodes, "parenthesized_expression"):
        return True
    if code.call_taking(node):
        return True
    return parent.type.endswith("declarator") and node == parent.child_by_field_name("value")


def _constants(code: Code) -> Iterator[Edit]:
    for node in code.nodes(*code.number_nodes):
        if not re.fullmatch(r"-?(0|[1-9](_?[0-9]){0,9})", text_of(node)):
            continue
        value = int(text_of(node))
        is_operand = code.sign_of(node.parent) in ARITHMETIC or "unary" in parent_type(node)
        # A limit, or a stand-in for infinity, may be far too small.
        for other in (value + 1, value - 1, *[value * 10, INFINITY] * (value >= 10)):
            if abs(other) <= _MOST_CONSTANT and not (is_operand and other < 0):
                yield edit(Rank.CONSTANT, node, str(other))
    for node in code.nodes("true", "false"):
        if parent_type(outside_brackets(node)) not in (*code.loop_nodes, "condition_clause"):
            others = others_in_group("true/false True/False", text_of(node))
            yield from (edit(Rank.CONSTANT, node, each) for each in others)


def _names(code: Code) -> Iterator[Edit]:
    for call in code.calls(*re.split("[ /]", code.opposites)):
        for name in others_in_group(code.opposites, text_of(call.name)):
            if call.receiver or name not in code.visible_at(call.node):
                yield edit(Rank.OPPOSITE, call.name, name, call.node)


def _variables(code: Code) -> Iterator[Edit]:
    for use in code.nodes("identifier"):
        owners = (*code.index_nodes, *code.member_nodes, *code.call_nodes)
        is_owner = use.parent and use.parent.type in owners and use == parts(use.parent)[0]
        if is_owner or _is_a_value(code, use) or code.is_target(use):
            name = text_of(use)
            for other in code.substitutes(use):
                is_similar = look_alike(name, other)
                yield edit(Rank.SIMILAR_VARIABLE if is_similar else Rank.VARIABLE, use, other)


def look_alike(one: str, other: str) -> bool:
    """Tells whether two names differ in one letter, as `dp1` and `dp2`, or `i` and `j`, do."""
    if len(one) == len(other) == 1:
        return abs(ord(one) - ord(other)) == 1 or {one, other} in ({"r", "c"}, {"h", "w"})
    return len(one) == len(other) and sum(map(str.__ne__, one, other)) == 1


def _swapped_pairs(code: Code) -> Iterator[Edit]:
    """Swaps two neighbouring arguments or items, two indexes, or the sides of a subtraction."""
    pairs = [
        (node, *pair) for node in code.nodes(*_SWAPPABLE_LISTS) for pair in pairwise(parts(node))
    ]
    pairs += [(each.node, each.left, each.right) for each in code.operations("-")]
    for node in code.nodes(*code.index_nodes):
        if (row := parts(node)[0]).type in code.index_nodes:
            pairs.append((node, _index_in(row), _index_in(node)))
    for node, one, other in pairs:
        are_plain = not (code.operation(one) or code.operation(other)) or not code.operation(node)
        are_numbers = code.may_be_integer(one) and code.may_be_integer(other)
        if are_plain and are_numbers and not (code.is_target(one) or code.is_target(other)):
            whole = replaced(text_of(node), [shifted(swap(code, one, other), node)])
            yield edit(Rank.ORDER, node, whole)


def _index_in(node: Node) -> Node:
    last = parts(node)[-1]
    return parts(last)[0] if last.type == "subscript_argument_list" and parts(last) else last


def swap(code: Code, one: Node, other: Node) -> Replacement:
    gap = code.source.encode()[one.end_byte : other.start_byte].decode()
    return Replacement(one.start_byte, other.end_byte, text_of(other) + gap + text_of(one))


def _negations(code: Code) -> Iterator[Edit]:
    for node in code.nodes("unary_expression", "not_operator"):
        if text_of(node.children[0]) in ("!", "not"):
            yield edit(Rank.OPPOSITE, node, text_of(parts(node)[0]))
    for condition in filter(None, map(code.condition_of, code.nodes(*_BRANCHES))):
        kinds = ("identifier", *code.call_nodes, *code.index_nodes)
        if condition.type in kinds or code.sign_of(condition) == "in":
            yield edit(Rank.OPERATOR, condition, code.negation.format(text_of(condition)))


def _jumps(code: Code) -> Iterator[Edit]:
    for node in code.nodes("break_statement", "continue_statement"):
        keyword, loop = node.children[0], enclosing(node, *code.loop_nodes)
        if loop and (keyword.type == "break" or not _is_endless(code, loop)):
            yield edit(Rank.OPPOSITE, keyword, _JUMPS[keyword.type], node)
    for node in code.nodes("if_statement"):
        has_else = node.child_by_field_name("alternative")
        declares = ";" in text_of(node.child_by_field_name("condition"))
        if not (
            has_else or declares or re.search(r"\b(return|break|continue|throw)\b", text_of(node))
        ):
            yield edit(Rank.OPERATOR, node.children[0], "while", node)


def _is_endless(code: Code, loop: Node) -> bool:
    """Tells whether a compiler may rely on the loop never being left."""
    condition = code.condition_of(loop)
    return bool(condition and condition.type == "true")


def _statements(code: Code) -> Iterator[Edit]:
    for block in code.nodes(*code.block_nodes):
        statements = parts(block)
        for node in statements:
            if _is_movable(code, node) or node.type == "break_statement":
                yield edit(Rank.DROPPED_CODE, node, code.empty_statement * (len(statements) == 1))
        for one, other in pairwise(statements):
            is_apart = line_of(one) < line_of(other)
            if is_apart and _is_movable(code, one) and _is_movable(code, other):
                yield Edit(Rank.ORDER, line_of(one), swap(code, one, other), one, line_of(other))


def _is_movable(code: Code, node: Node) -> bool:
    if node.type not in ("expression_statement", "if_statement") or not is_one_line(node):
        return False
    return all(_has_a_value(code, each) for each in code.operations("=", within=node))
