"""JavaScript's traps."""

import re
from collections.abc import Iterator

from judge.languages.repairs.code import (
    Code,
    after,
    around,
    before,
    field,
    inside_brackets,
    put,
    trap,
)
from judge.languages.repairs.model import Trap, Watched
from judge.languages.repairs.traps import discarded_results, negative_remainders
from judge.languages.syntax import Replacement, line_of, parts, text_of, wrapped, wrapping
from judge.messages import traps as say

_DEEP_COPY = "(function copy(x) { return Array.isArray(x) ? x.map(copy) : x; })("
_TEXTS = ("string", "template_string")
_WATCH = """var judgeSeen = {};
function judgeReport(line, event, value) {
  if (!judgeSeen[line]) console.log(`@judge-watch ${line} ${event} ${value};`);
  judgeSeen[line] = true;
}
function judgeExact(line, value) {
  if (Number.isFinite(value) && Math.abs(value) > 2 ** 53) judgeReport(line, 'inexact', value);
  return value;
}
function judgeBits(line, value) {
  if (Number.isFinite(value) && Math.abs(value) >= 2 ** 31) judgeReport(line, 'bits', value);
  return value;
}
"""


def traps(code: Code) -> Iterator[Trap]:
    yield from _sorts(code)
    yield from _shared_rows(code)
    yield from _loops(code)
    yield from _methods(code)
    yield from discarded_results(code, "replace replaceAll trim toUpperCase toLowerCase concat")
    yield from negative_remainders(code)
    yield from _copies(code)
    yield from _texts_as_numbers(code)
    for each in code.operations("/"):
        yield trap(say.DivisionKeepsTheFraction(), each.operator, *around(each.node, "Math.trunc("))


def watched(code: Code) -> Watched | None:
    """Watches the results that may be too large to be exact, and the operands that may be cut."""
    results = [each.node for each in code.operations("+", "*", "**", "+=", "*=")]
    results += [each.node for each in code.calls("Number", "parseInt", "pow")]
    bitwise = code.operations("&", "|", "^", "<<", ">>")
    operands = [side for each in bitwise for side in (each.left, each.right)]
    for node in code.nodes("unary_expression"):
        results += [node] * text_of(node).startswith("+")
        operands += parts(node) * text_of(node).startswith("~")
    wrappings = [wrapping(each, f" judgeBits({line_of(each)}, ") for each in operands]
    wrappings += [wrapping(each, f" judgeExact({line_of(each)}, ") for each in results]
    explanations = {"inexact": say.PastExactIntegers, "bits": say.CutTo32Bits}
    return Watched(_WATCH + wrapped(code.source, wrappings), explanations) if wrappings else None


def _sorts(code: Code) -> Iterator[Trap]:
    for call in code.calls("sort", "toSorted"):
        if not call.arguments:
            numeric = "((a, b) => [].concat(a)[0] - [].concat(b)[0])"  # Rows go by their first.
            yield trap(say.SortsAsText(), call.name, put(parts(call.node)[-1], numeric))
        for function in call.arguments:
            if re.search(r"(?<!=)[<>]", text_of(function)) and "-" not in text_of(function):
                signed = around(function, "(f => (a, b) => f(a, b) - f(b, a))(")
                yield trap(say.ComparatorReturnsABoolean(), call.name, *signed)


def _shared_rows(code: Code) -> Iterator[Trap]:
    for call in code.calls("fill"):
        kinds = ("array", "object", "new_expression", "call_expression")
        if len(call.arguments) == 1 and call.arguments[0].type in kinds:
            fresh = around(call.arguments[0], "0).map(() => (", ")")
            yield trap(say.OneObjectInEveryPlace("fill"), call.name, *fresh)


def _loops(code: Code) -> Iterator[Trap]:
    for loop in code.nodes("for_in_statement"):
        keyword, walked = field(loop, "operator"), field(loop, "right")
        if keyword.type == "in":
            numbers = around(walked, "Object.keys(", ").map(Number)")
            yield trap(say.KeysAreTexts(), loop, put(keyword, "of"), *numbers)
        elif code.is_changed(text_of(walked), within=loop):
            yield trap(say.ChangedWhileWalked(text_of(walked)), loop, *around(walked, "[...", "]"))
    for call in code.calls("forEach", "map", "filter"):
        if call.receiver and code.is_changed(name := text_of(call.receiver), within=call.node):
            yield trap(say.ChangedWhileWalked(name), call.name, after(call.receiver, ".slice()"))
    for loop in code.nodes("for_statement"):
        start = code.operation(loop.child_by_field_name("initializer"))
        if start and text_of(start.left) not in code.visible_at(start.node):
            yield trap(say.UndeclaredCounter(), loop, before(start.node, "let "))


def _methods(code: Code) -> Iterator[Trap]:
    for call in code.calls("replace"):
        for pattern in call.arguments[:1]:
            if pattern.type != "regex":
                yield trap(say.ReplacesTheFirst(), call.name, put(call.name, "replaceAll"))
            elif "g" not in text_of(pattern.child_by_field_name("flags")):
                yield trap(say.ReplacesTheFirst(), call.name, after(pattern, "g"))
    for call in code.calls("reduce"):
        if len(call.arguments) == 1:
            yield trap(say.ReduceWithoutAStart(), call.name, after(call.arguments[0], ", 0"))
    for call in code.calls("map"):
        if [*map(text_of, call.arguments)] == ["parseInt"]:
            yield trap(say.ParseIntGetsTheIndex(), call.name, put(call.arguments[0], "Number"))


def _copies(code: Code) -> Iterator[Trap]:
    for call in code.calls("sort", "reverse"):
        if call.receiver and call.receiver.type == "identifier":
            copy = after(call.receiver, ".slice()")
            yield trap(say.ChangesTheOriginal(text_of(call.name)), call.name, copy)
    stored = [(each.left, each.right) for each in code.operations("=")]
    stored += [(parts(e)[0], parts(e)[-1]) for e in code.nodes("variable_declarator")]
    stored += [(value, value) for each in code.calls("push") for value in each.arguments]
    for name, value in stored:
        is_declaration_only = name == value and value.parent and value.parent.type != "arguments"
        if is_declaration_only or not any(map(code.is_changed, map(text_of, (name, value)))):
            continue
        if value.type in ("identifier", "subscript_expression"):
            yield trap(say.NotACopy(), value, *around(value, _DEEP_COPY))
        elif re.fullmatch(r"\[\.\.\.\w+\]|\w+\.slice\(\)", text_of(value)):
            yield trap(say.ShallowCopy(), value, *around(value, _DEEP_COPY))


def _texts_as_numbers(code: Code) -> Iterator[Trap]:
    """`Number` changes nothing unless an operand is a text, so a repair that works proves that."""
    for each in code.operations("+", "+=", "<", "<=", ">", ">="):
        sides = [each.right] if each.sign == "+=" else [each.left, each.right]
        kinds = [inside_brackets(side).type for side in sides]
        is_sum = each.sign.startswith("+")
        if {*kinds} & {*_TEXTS} or (not is_sum and "number" in kinds):
            continue
        repair: list[Replacement] = [part for side in sides for part in around(side, " Number(")]
        yield trap(
            say.PlusJoinsTexts() if is_sum else say.DigitsCompareAsText(), each.node, *repair
        )
    for each in code.operations("===", "!=="):
        if each.right.type == "number" or text_of(each.right).strip("'\"").isdigit():
            yield trap(say.TextIsNoNumber(), each.node, put(each.operator, each.sign[:2]))
