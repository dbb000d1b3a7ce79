"""The traps that several languages have in common."""

from collections.abc import Callable, Iterator

from tree_sitter import Node

from judge.languages.repairs.code import (
    ARITHMETIC,
    Code,
    Operation,
    after,
    around,
    before,
    enclosing,
    outside_brackets,
    parent_type,
    put,
    trap,
)
from judge.languages.repairs.model import Trap
from judge.languages.repairs.typed_code import REALS, TypedCode
from judge.languages.syntax import ancestors, text_of
from judge.messages import traps as say

ROUNDING = ("ceil", "round")


def integer_divisions(code: Code, is_used_as_real: Callable[[Node], bool]) -> Iterator[Trap]:
    for each in code.operations("/"):
        if is_used_as_real(each.node):
            yield trap(say.IntegerDivision(), each.operator, after(each.left, " * 1.0"))
    for each in code.operations("*"):
        division = code.operation(each.left)
        if division and division.sign == "/" and text_of(division.right) != text_of(each.right):
            swapped = put(division.right, text_of(each.right)), put(division.operator, "*")
            swapped_too = put(each.right, text_of(division.right)), put(each.operator, "/")
            yield trap(say.DividesFirst(), division.operator, *swapped, *swapped_too)


def typed_integer_divisions(code: TypedCode) -> Iterator[Trap]:
    def is_used_as_real(node: Node) -> bool:
        whole = outside_brackets(node)
        while whole.parent and code.sign_of(whole.parent) in ARITHMETIC:
            whole = outside_brackets(whole.parent)
        return code.type_of(node) not in REALS and _is_real(code, whole)

    return integer_divisions(code, is_used_as_real)


def _is_real(code: TypedCode, node: Node) -> bool:
    """Tells whether a whole calculation has a fraction, or is used where one is expected."""
    if code.type_of(node) in REALS:
        return True
    if call := code.call_taking(node):
        name = text_of(call.name)
        return name in ROUNDING or any(each in name for each in REALS)
    if operation := code.operation(node.parent):
        return code.type_of(operation.left) in REALS
    if parent_type(node) == "return_statement":
        holder = enclosing(node, *code.function_nodes)
    else:  # A cast or a declaration has the type.
        nearest = list(ancestors(node))[:2]
        holder = next((each for each in nearest if each.child_by_field_name("type")), None)
    return bool(holder and text_of(holder.child_by_field_name("type")) in REALS)


def negative_remainders(code: Code) -> Iterator[Trap]:
    for each in code.operations("%"):
        comparison = code.operation(each.node.parent)
        is_odd_test = comparison and text_of(comparison.right) == "1"
        if "-" in text_of(each.left) or is_odd_test:
            divisor = text_of(each.right)
            repair = around(each.node, "((", f" + {divisor}) % {divisor})")
            yield trap(say.NegativeRemainder(), each.operator, *repair)


def returned_differences(code: Code) -> Iterator[tuple[Operation, Node]]:
    """Yields each subtraction that a function returns, cast or not, with that function."""
    for each in code.operations("-"):
        whole = outside_brackets(each.node)
        whole = whole.parent if whole.parent and parent_type(whole) == "cast_expression" else whole
        function = enclosing(whole, *code.function_nodes)
        if function and parent_type(whole) in ("lambda_expression", "return_statement"):
            yield each, function


def discarded_results(code: Code, methods: str) -> Iterator[Trap]:
    """Finds a method that returns a changed copy, called as if it changed the original."""
    for call in code.calls(*methods.split()):
        is_discarded = parent_type(call.node) in ("expression_statement", *code.block_nodes)
        if is_discarded and call.receiver and call.receiver.type == "identifier":
            repair = before(call.node, f"{text_of(call.receiver)} = ")
            yield trap(say.ResultIsDiscarded(text_of(call.name)), call.node, repair)


def single_precision(nodes: list[Node], wider: Callable[[str], str]) -> Iterator[Trap]:
    """Widens all the nodes that name a 32-bit real at once, since their types must agree."""
    if nodes:
        repair = (put(each, wider(text_of(each))) for each in nodes)
        yield trap(say.SinglePrecision(), nodes[0], *repair)
