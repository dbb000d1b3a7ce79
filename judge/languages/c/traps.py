"""The traps of C that have a repair."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from judge.languages.cpp.traps import chained_comparisons, floats, uninitialised
from judge.languages.repairs.code import (
    after,
    around,
    before,
    enclosing,
    inside_brackets,
    outside_brackets,
    parent_type,
    put,
    trap,
)
from judge.languages.repairs.model import Trap
from judge.languages.repairs.traps import negative_remainders, typed_integer_divisions
from judge.languages.repairs.typed_code import REALS, TypedCode
from judge.languages.syntax import descendants, parts, text_of
from judge.messages import language_c as say


def traps(code: TypedCode) -> Iterator[Trap]:
    yield from _allocations(code)
    yield from _texts_compared(code)
    yield from _sizes_of_pointers(code)
    yield from typed_integer_divisions(code)
    yield from uninitialised(code)
    yield from _narrow_products(code)
    yield from _comparators(code)
    for call in code.calls("abs"):
        kind = code.type_of(call.arguments[0]) if call.arguments else "int"
        if kind != "int":
            wider = "__builtin_fabs" if kind in REALS else "__builtin_llabs"
            yield trap(say.AbsTakesAnInt(), call.node, put(call.name, wider))
    yield from floats(code)
    yield from negative_remainders(code)
    yield from chained_comparisons(code)


def _allocations(code: TypedCode) -> Iterator[Trap]:
    for call in code.calls("malloc"):
        if len(call.arguments) != 1:
            continue
        size, kind = call.arguments[0], _receiving_type(code, call.node)
        if kind == code.text_type:
            yield trap(say.TerminatorNeedsRoom(), call.node, *around(size, "(", ") + 1"))
        elif kind.endswith("[]") and "sizeof" not in text_of(size):
            item = kind.removesuffix("[]").replace("[]", "*").replace("longlong", "long long ")
            counted = around(size, "(", f") * sizeof({item})")
            yield trap(say.MallocCountsBytes(), call.node, *counted)
        zeroed = put(call.name, "calloc"), after(size, ", 1")
        yield trap(say.MallocDoesNotClear(), call.node, *zeroed)


def _receiving_type(code: TypedCode, call: Node) -> str:
    """Returns the type of the variable or the item in which a call's result is stored."""
    holder = enclosing(call, "init_declarator", "assignment_expression")
    if not holder:
        return ""
    if holder.type == "assignment_expression":
        return code.type_of(parts(holder)[0])
    declared = (each for each in code.variables if each.start == holder.end_byte)
    return next((code.plain_type(each.type) for each in declared), "")


def _texts_compared(code: TypedCode) -> Iterator[Trap]:
    for each in code.operations("==", "!="):
        if code.type_of(each.left) == code.type_of(each.right) == code.text_type:
            compared = before(each.left, "__builtin_strcmp("), put(each.operator, ",")
            ending = after(each.right, f") {each.sign} 0")
            yield trap(say.ComparesAddresses(), each.operator, *compared, ending)


def _sizes_of_pointers(code: TypedCode) -> Iterator[Trap]:
    for node in descendants(code.root):
        if node.type != "sizeof_expression" or not parts(node):
            continue
        name, visible = text_of(inside_brackets(parts(node)[0])), code.visible_at(node)
        if f"{name}_len" in visible:
            size = f"({name}_len * sizeof *{name})"
        elif name in visible and code.plain_type(visible[name].type) == code.text_type:
            is_literal_array = re.search(rf"\b{name}\s*\[\s*\]\s*=", code.source)
            size = "" if is_literal_array else f"(__builtin_strlen({name}) + 1)"
        else:
            continue
        if size:
            yield trap(say.SizeOfAPointer(name), node, put(node, size))


def _narrow_products(code: TypedCode) -> Iterator[Trap]:
    for each in code.operations("*") if "long" in code.source else ():
        if code.type_of(each.left) == code.type_of(each.right) == "int":
            yield trap(say.MultipliesAsInt(), each.operator, before(each.left, "(long long) "))


def _comparators(code: TypedCode) -> Iterator[Trap]:
    names = {text_of(call.arguments[-1]) for call in code.calls("qsort") if call.arguments}
    for function in code.nodes("function_definition"):
        for each in (
            code.operations("-", within=function) if code.name_of(function) in names else ()
        ):
            if parent_type(outside_brackets(each.node)) == "return_statement":
                left, right = text_of(each.left), text_of(each.right)
                compared = put(each.node, f"(({left}) > ({right})) - (({left}) < ({right}))")
                yield trap(say.ComparatorSubtracts(), each.operator, compared)
