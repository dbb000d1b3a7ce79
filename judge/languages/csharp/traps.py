"""C#'s traps."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from judge.languages.csharp.code import CSharpCode, value_of
from judge.languages.external import harness_text
from judge.languages.repairs.code import (
    after,
    around,
    before,
    enclosing,
    field,
    is_repeatable,
    names_in,
    outside_brackets,
    parent_type,
    put,
    trap,
)
from judge.languages.repairs.model import Trap, Watched
from judge.languages.repairs.traps import (
    discarded_results,
    integer_divisions,
    negative_remainders,
    returned_differences,
    single_precision,
    typed_integer_divisions,
)
from judge.languages.syntax import Replacement, line_of, parts, text_of, wrapped, wrapping
from judge.messages import language_csharp as say_own
from judge.messages import traps as say

_LINQ = "System.Linq.Enumerable"
_ORDINAL = "System.StringComparer.Ordinal"
_ORDERINGS = ("OrderBy", "OrderByDescending", "ThenBy", "ThenByDescending")
_OPERATIONS = {"+": "Plus", "-": "Minus", "*": "Times"}
_COLLECTION = re.compile(r"List<.*>|.*\[\]")


def traps(code: CSharpCode) -> Iterator[Trap]:
    yield from _lengths_of_grids(code)
    yield from typed_integer_divisions(code)
    yield from integer_divisions(code, lambda node: _is_returned_as_real(code, node))
    yield from _roundings(code)
    yield from _discarded_results(code)
    yield from _character_codes(code)
    yield from _string_orders(code)
    yield from _identity_comparisons(code)
    yield from _changes_while_walking(code)
    yield from _shared_collections(code)
    yield from _unstable_sorts(code)
    yield from _hash_orders(code)
    yield from _single_precision(code)
    yield from _subtracting_comparers(code)
    yield from negative_remainders(code)


def watched(code: CSharpCode) -> Watched | None:
    """Watches for overflow. Widening an `int` is no safe repair, as other types must follow."""
    wrappings = []
    for each in code.operations("+=", "-=", "*="):
        left = text_of(each.left)
        if code.may_be_integer(each.left) and is_repeatable(each.left):
            opening = f"JudgeWatch.{_OPERATIONS[each.sign[0]]}Into({line_of(each.node)}, {left}, "
            wrappings.append(wrapping(each.right, opening))
    for cast, value in code.values_cast_to_int():
        wrappings.append(wrapping(value, f" JudgeWatch.Narrowed({line_of(cast)}, "))
    for each in code.operations(*_OPERATIONS):
        is_known = code.may_be_integer(each.right) or "BigInteger" not in code.source
        if is_known and any(names_in(each.node)) and code.type_of(each.node) != "string":
            wrappings.append(wrapping(each.left, f" JudgeWatch.Left({line_of(each.operator)}, "))
    source = wrapped(code.source, wrappings) + "\n" + harness_text("csharp/JudgeWatch.cs")
    explanations = {"int": say.IntOverflow, "long": say.LongOverflow}
    return Watched(source, explanations) if wrappings else None


def _lengths_of_grids(code: CSharpCode) -> Iterator[Trap]:
    for member in code.nodes(*code.member_nodes):
        owner, name = field(member, "expression"), field(member, "name")
        if text_of(name) == "Length" and code.type_of(owner).endswith(",]"):
            for dimension in (0, 1):
                repair = put(name, f"GetLength({dimension})")
                yield trap(say_own.LengthCountsEveryCell(), name, repair)


def _is_returned_as_real(code: CSharpCode, division: Node) -> bool:
    method = enclosing(division, *code.function_nodes)
    returns = text_of(method.child_by_field_name("returns")) if method else ""
    is_returned = parent_type(outside_brackets(division)) == "return_statement"
    return returns == "double" and is_returned and code.type_of(division) != "double"


def _roundings(code: CSharpCode) -> Iterator[Trap]:
    for call in code.calls("Round"):
        if call.arguments and "Midpoint" not in text_of(call.node):
            repair = after(call.arguments[-1], ", System.MidpointRounding.AwayFromZero")
            yield trap(say_own.MathRoundsToEven(), call.name, repair)


def _discarded_results(code: CSharpCode) -> Iterator[Trap]:
    texts = (
        "Replace Trim TrimStart TrimEnd ToUpper ToLower Substring Insert Remove PadLeft PadRight"
    )
    yield from discarded_results(code, texts)
    for call in code.calls("OrderBy", "OrderByDescending", "Distinct", "Where", "Append", "Concat"):
        kind = code.type_of(call.receiver) if call.receiver else ""
        if parent_type(call.node) == "expression_statement" and _COLLECTION.fullmatch(kind):
            closing = ".ToArray()" if kind.endswith("]") else ".ToList()"
            stored = around(call.node, f"{text_of(call.receiver)} = ", closing)
            yield trap(say.ResultIsDiscarded(text_of(call.name)), call.node, *stored)


def _character_codes(code: CSharpCode) -> Iterator[Trap]:
    values = [each for call in code.calls("ToInt32", "ToInt64") for each in call.arguments]
    values += [field(each, "value") for each in code.nodes("cast_expression")]
    values += [e.right for e in code.operations("+=", "*=", "=") if code.may_be_integer(e.left)]
    for value in values:
        if code.type_of(value) == "char" and value.type != "character_literal":
            yield trap(say_own.CharGivesItsCode(), value, *around(value, "(", " - '0')"))


def _string_orders(code: CSharpCode) -> Iterator[Trap]:
    def found(place: Node, *repair: Replacement) -> Trap:
        return trap(say_own.OrdersAsADictionary(), place, *repair)

    for call in code.calls("Sort"):
        types = [code.type_of(each) for each in call.arguments or filter(None, [call.receiver])]
        if types == ["string[]"]:
            yield found(call.name, after(call.arguments[0], f", {_ORDINAL}"))
        elif types == ["List<string>"]:
            yield found(call.name, put(parts(call.node)[-1], f"({_ORDINAL})"))
    for call in code.calls(*_ORDERINGS):
        if len(call.arguments) == 1 and "string" in code.source.lower():
            yield found(call.name, after(call.arguments[0], f", {_ORDINAL}"))
    for call in code.calls("CompareTo", "Compare"):
        sides = call.arguments if len(call.arguments) == 2 else [call.receiver, *call.arguments]
        if len(sides) == 2 and all(e and code.type_of(e) in ("string", "") for e in sides):
            ordinal = f"string.CompareOrdinal({', '.join(map(text_of, sides))})"
            yield found(call.name, put(call.node, ordinal))


def _identity_comparisons(code: CSharpCode) -> Iterator[Trap]:
    pairs = [(e.node, e.left, e.right, e.sign == "!=") for e in code.operations("==", "!=")]
    for call in code.calls("Equals"):
        if call.receiver and len(call.arguments) == 1:
            pairs.append((call.node, call.receiver, call.arguments[0], False))
    for node, left, right, is_negated in pairs:
        if all(_COLLECTION.fullmatch(code.type_of(each)) for each in (left, right)):
            equal = f"{'!' * is_negated}{_LINQ}.SequenceEqual({text_of(left)}, {text_of(right)})"
            yield trap(say_own.CollectionsCompareAsObjects(), node, put(node, equal))


def _changes_while_walking(code: CSharpCode) -> Iterator[Trap]:
    for loop in code.nodes("foreach_statement"):
        walked = field(loop, "right")
        name = text_of(walked).partition(".")[0]
        if code.is_changed(name, within=loop) and not code.type_of(walked).endswith("]"):
            yield trap(say.ChangedWhileWalked(name), loop, *around(walked, f"{_LINQ}.ToList("))


def _shared_collections(code: CSharpCode) -> Iterator[Trap]:
    stored = [(each.left, each.right) for each in code.operations("=")]
    stored += [(parts(e)[0], v) for e in code.nodes("variable_declarator") if (v := value_of(e))]
    stored += [(e, e) for call in code.calls("Add") for e in call.arguments]
    sorted_names = {text_of(e) for call in code.calls("Sort", "Reverse") for e in call.arguments}
    for name, value in stored:
        kind, names = code.type_of(value), {text_of(name), text_of(value)}
        if value.type == "identifier" and (
            any(map(code.is_changed, names)) or names & sorted_names
        ):
            if kind.endswith("]"):
                yield trap(say.NotACopy(), value, *around(value, f"({kind}) ", ".Clone()"))
            elif kind.startswith("List<"):
                yield trap(say.NotACopy(), value, *around(value, f"new {kind}("))
    for call in code.calls("Repeat"):
        if len(call.arguments) == 2 and text_of(call.arguments[0]).startswith("new "):
            item, count = map(text_of, call.arguments)
            fresh = f"{_LINQ}.Select({_LINQ}.Range(0, {count}), judgeIndex => {item})"
            yield trap(say.OneObjectInEveryPlace("Repeat"), call.name, put(call.node, fresh))


def _unstable_sorts(code: CSharpCode) -> Iterator[Trap]:
    for call in code.calls("Sort"):
        if not (call.receiver and call.arguments and "=>" in text_of(call.arguments[-1])):
            continue
        items = call.arguments[0] if len(call.arguments) == 2 else call.receiver
        if item := code.item_type(code.type_of(items)):
            name, comparison = text_of(items), text_of(call.arguments[-1])
            comparer = f"System.Collections.Generic.Comparer<{item}>.Create({comparison})"
            ordered = f"{_LINQ}.OrderBy({name}, judgeItem => judgeItem, {comparer})"
            stable = f"{_LINQ}.ToArray({ordered}).CopyTo({name}, 0)"
            if items == call.receiver:
                stable = f"{name} = {_LINQ}.ToList({ordered})"
            yield trap(say_own.SortReordersTies(), call.name, put(call.node, stable))


def _hash_orders(code: CSharpCode) -> Iterator[Trap]:
    walked = [each.receiver for each in code.calls("ToArray", "ToList", "First", "Last")]
    walked += [field(each, "right") for each in code.nodes("foreach_statement")]
    for declarator in code.nodes("variable_declarator"):
        if text_of(parts(declarator)[0]) in map(text_of, walked):
            names = code.nodes("identifier", within=declarator.parent)
            if hashed := [each for each in names if text_of(each) == "HashSet"]:
                repair = (put(each, "SortedSet") for each in hashed)
                yield trap(say_own.HashSetIsNotSorted(), declarator, *repair)


def _single_precision(code: CSharpCode) -> Iterator[Trap]:
    floats = [each for each in code.nodes("predefined_type") if text_of(each) == "float"]
    floats += [each for each in code.nodes("real_literal") if text_of(each)[-1] in "fF"]
    floats.sort(key=lambda each: each.start_byte)
    return single_precision(floats, lambda text: "double" if text == "float" else text[:-1] + "d")


def _subtracting_comparers(code: CSharpCode) -> Iterator[Trap]:
    for each, function in returned_differences(code):
        call = code.call_taking(function)
        if code.name_of(function).startswith("Compare") or (call and text_of(call.name) == "Sort"):
            repair = (
                before(each.left, "("),
                put(each.operator, ").CompareTo("),
                after(each.right, ")"),
            )
            yield trap(say_own.ComparerSubtracts(), each.operator, *repair)
