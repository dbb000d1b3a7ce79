"""The traps of Go. Their repairs call the functions of `harness/repairs.go`."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from judge.languages.go.code import INTEGERS, STORES, GoCode
from judge.languages.go.source import REPAIRS
from judge.languages.repairs.code import (
    after,
    around,
    before,
    enclosing,
    field,
    inside_brackets,
    parent_type,
    put,
    trap,
)
from judge.languages.repairs.model import Trap, Watched
from judge.languages.repairs.traps import integer_divisions, negative_remainders
from judge.languages.syntax import (
    Replacement,
    descendants,
    line_of,
    parts,
    text_of,
    wrapped,
    wrapping,
)
from judge.messages import language_go as say
from judge.messages import traps as shared
from judge.messages.base import Message

_COPY = f"{REPAIRS}.Copy("
_STABLE_SORTS = {
    "sort.Slice": "sort.SliceStable",
    "sort.Sort": "sort.Stable",
    "slices.SortFunc": "slices.SortStableFunc",
}
_RETURN_A_COPY = ("Replace", "ReplaceAll", "ToUpper", "ToLower", "Trim", "TrimSpace")
#: By the name that `reflect` gives the type.
_OVERFLOWS: dict[str, type[Message]] = {
    "uint8": say.ByteWraps,
    "int32": shared.IntOverflow,
    "int": shared.LongOverflow,
    "int64": shared.LongOverflow,
}


def traps(code: GoCode) -> Iterator[Trap]:
    """A map's order comes first: while it is random, any other repair may pass by chance."""
    finders = (_map_orders, _appends, _divisions, _shadows, _range_copies, _conversions, _sorts)
    for finder in (*finders, _breaks, _copies, _bytes, negative_remainders):
        yield from finder(code)


def _map_orders(code: GoCode) -> Iterator[Trap]:
    for clause in code.nodes("range_clause"):
        walked, names = field(clause, "right"), clause.child_by_field_name("left")
        kind = code.type_of(walked)
        is_map = re.match(r"map\[(int\d*|string|rune|byte|float64)\]", kind)
        if is_map and names and clause.parent:
            values = ", ".join(["judgeEntry.Key", "judgeEntry.Value"][: len(parts(names))])
            head = text_of(clause).rpartition("range")[0]
            body = field(clause.parent, "body")
            yield trap(
                shared.HashHasNoOrder("map"),
                clause,
                put(clause, f"_, judgeEntry := range {REPAIRS}.Sorted({text_of(walked)})"),
                after(body.children[0], f"{head}{values};"),
            )


def _appends(code: GoCode) -> Iterator[Trap]:
    for call in code.calls("append"):
        if len(call.arguments) < 2:
            continue
        grown, holder = call.arguments[0], call.node.parent
        assignment = code.operation(holder and holder.parent)
        is_stored_back = assignment and text_of(assignment.left) == text_of(grown)
        variable = code.visible_at(grown).get(text_of(grown))
        # What it grows may be another's slice, unless it was made here.
        is_own = variable and re.search(
            rf"\b{variable.name}\s*:?=\s*(make|\[\])|var {variable.name}\b", code.source
        )
        if not (is_stored_back and is_own) and grown.type != "composite_literal":
            yield trap(say.AppendSharesTheArray(), call.node, *around(grown, f"{REPAIRS}.Full("))
    for call in code.calls("make"):
        declaration = call.node.parent and call.node.parent.parent
        name = text_of(declaration and declaration.child_by_field_name("left"))
        is_grown = name and f"append({name}," in code.source
        if is_grown and len(call.arguments) == 2 and text_of(call.arguments[1]) != "0":
            yield trap(say.MakeFillsWithZeros(), call.node, before(call.arguments[1], "0, "))


def _copies(code: GoCode) -> Iterator[Trap]:
    for call in code.calls("copy"):
        if len(call.arguments) == 2 and code.type_of(call.arguments[1]).startswith("[][]"):
            yield trap(shared.ShallowCopy(), call.node, *around(call.arguments[1], _COPY))
    for node in code.nodes("identifier", "index_expression", "slice_expression"):
        taker = code.call_taking(node)
        is_item = taker and text_of(taker.name) == "append" and node != taker.arguments[0]
        is_stored = parent_type(node) in ("expression_list", "literal_element")
        is_stored &= not (code.is_target(node) or code.gives_several(node))
        is_stored &= not enclosing(node, "return_statement")
        if (is_item or is_stored) and code.type_of(node).startswith("[]"):
            yield trap(say.SliceIsNotACopy(), node, *around(node, _COPY))


def _divisions(code: GoCode) -> Iterator[Trap]:
    for call in code.calls("float64"):
        inner = call.arguments and code.operation(inside_brackets(call.arguments[0]))
        if inner and inner.sign == "/" and code.type_of(inner.node) != "float64":
            sides = (*around(inner.left, "float64("), *around(inner.right, "float64("))
            yield trap(shared.IntegerDivision(), inner.operator, *sides)
    yield from integer_divisions(code, code.is_constant)


def _shadows(code: GoCode) -> Iterator[Trap]:
    for node in code.nodes("short_var_declaration"):
        visible, names = code.visible_at(node), list(map(text_of, parts(field(node, "left"))))
        outer = [name for name in names if name in visible]
        new = [e for e in code.variables if e.start == node.end_byte and e.name in outer]
        if new and parent_type(node) in code.block_nodes and {*names} <= {*outer, "_"}:
            sign = next(each for each in node.children if each.type == ":=")
            yield trap(say.ShadowsAVariable(new[0].name), node, put(sign, "="))


def _range_copies(code: GoCode) -> Iterator[Trap]:
    for clause in code.nodes("range_clause"):
        walked, names = field(clause, "right"), clause.child_by_field_name("left")
        if not (names and len(parts(names)) == 2 and code.type_of(walked).startswith("[")):
            continue
        index, item = parts(names)
        counter = "judgeIndex" if text_of(index) == "_" else text_of(index)
        stores = [
            after(each, f"; {text_of(walked)}[{counter}] = {text_of(item)}")
            for each in code.nodes(*STORES, within=clause.parent)
            if re.match(rf"{re.escape(text_of(item))}\b(?!\[)", text_of(each))
            and parent_type(each) in code.block_nodes
        ]
        if stores and text_of(item) != "_":
            yield trap(say.RangeGivesACopy(), clause, put(index, counter), *stores)


def _conversions(code: GoCode) -> Iterator[Trap]:
    for call in code.calls("string"):
        if call.arguments and code.may_be_integer(call.arguments[0]):
            yield trap(say.StringOfANumber(), call.node, put(call.name, f"{REPAIRS}.Digits"))
    words = (each for each in descendants(code.root) if each.type.endswith("identifier"))
    if narrow := [each for each in words if text_of(each) == "float32"]:
        yield trap(say.Float32IsCoarse(), narrow[0], *(put(each, "float64") for each in narrow))
    for call in code.calls(*_RETURN_A_COPY):
        if parent_type(call.node) == "expression_statement" and call.arguments:
            repair = before(call.node, f"{text_of(call.arguments[0])} = ")
            yield trap(shared.ResultIsDiscarded(text_of(call.name)), call.node, repair)


def _sorts(code: GoCode) -> Iterator[Trap]:
    for node in code.nodes(*code.member_nodes):
        if stable := _STABLE_SORTS.get(text_of(node)):
            yield trap(say.SortSliceIsUnstable(text_of(node), stable), node, put(node, stable))


def _breaks(code: GoCode) -> Iterator[Trap]:
    for node in code.nodes("break_statement"):
        left = enclosing(node, "for_statement", "expression_switch_statement")
        loop = enclosing(node, "for_statement")
        if loop and left != loop and not parts(node):
            label = f"judgeLoop{node.start_byte}"
            repair = before(loop, f"{label}: "), after(node, f" {label}")
            yield trap(say.BreakLeavesTheSwitch(), node, *repair)


def _bytes(code: GoCode) -> Iterator[Trap]:
    """Offers each use of a string's bytes, and all at once, since their positions must agree."""
    uses = list(_uses_of_bytes(code))
    if len(uses) > 1:
        everywhere = (change for _, changes in uses for change in changes)
        yield trap(say.CountsBytes(), uses[0][0], *everywhere)
    yield from (trap(say.CountsBytes(), node, *changes) for node, changes in uses)


def _uses_of_bytes(code: GoCode) -> Iterator[tuple[Node, tuple[Replacement, ...]]]:
    """No change here does anything to an ASCII text, so a byte that is calculated with is left."""
    for node in code.nodes("identifier"):
        if not (parent := node.parent) or code.type_of(node) != "string":
            continue
        runes = f"[]rune({text_of(node)})"
        if parent.type == "slice_expression":
            yield node, (put(node, f"string({REPAIRS}.Full({runes})"), after(parent, ")"))
        elif parent.type == "range_clause" or _taker(code, node) == "len":
            yield node, (put(node, runes),)
        elif parent.type == "index_expression" and node == parts(parent)[0]:
            is_compared = code.sign_of(parent.parent) in ("==", "!=")
            if is_compared or _taker(code, parent) == "string":
                yield node, (put(node, runes),)


def _taker(code: GoCode, argument: Node) -> str:
    """Returns the name of the function that a node is given to, or "" if there is none."""
    return text_of(call.name) if (call := code.call_taking(argument)) else ""


def watched(code: GoCode) -> Watched | None:
    wrappings, commas = [], []
    for each in code.operations("+", "-", "*", "+=", "-=", "*="):
        start = f"({line_of(each.operator)}, '{each.sign[0]}', "
        if "=" not in each.sign:
            is_exact = code.type_of(each.node) in INTEGERS and not code.is_constant(each.node)
            if is_exact and not _may_wrap(code, each.node):
                wrappings.append(wrapping(each.node, f"{REPAIRS}.Checked{start}"))
                commas.append(put(each.operator, ","))
        elif code.type_of(each.left) in INTEGERS and "(" not in text_of(each.left):
            opening = f"{REPAIRS}.Operand{start}{text_of(each.left)}, "
            wrappings.append(wrapping(each.right, opening))
    return Watched(wrapped(code.source, wrappings, *commas), _OVERFLOWS) if wrappings else None


def _may_wrap(code: GoCode, node: Node) -> bool:
    """A wrap does no harm if the next addition or subtraction undoes it."""
    return code.sign_of(node.parent) in ("+", "-") and code.sign_of(node) != "*"
