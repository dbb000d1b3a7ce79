"""Java's traps."""

import re
from collections.abc import Iterator

from judge.languages.external import harness_text
from judge.languages.repairs.code import (
    Code,
    after,
    around,
    field,
    inside_brackets,
    is_repeatable,
    put,
    trap,
)
from judge.languages.repairs.model import Trap, Watched
from judge.languages.repairs.traps import (
    discarded_results,
    negative_remainders,
    returned_differences,
    single_precision,
    typed_integer_divisions,
)
from judge.languages.repairs.typed_code import TypedCode
from judge.languages.syntax import (
    Replacement,
    descendants,
    line_of,
    parts,
    text_of,
    wrapped,
    wrapping,
)
from judge.messages import traps as say

_BOXES = ("Integer", "Long", "Character", "Double")
_OPERATIONS = {"+": "plus", "-": "minus", "*": "times"}
_PARSERS = {"parseInt": "int", "parseLong": "long"}


def traps(code: TypedCode) -> Iterator[Trap]:
    yield from _identity_comparisons(code)
    yield from typed_integer_divisions(code)
    yield from _lists(code)
    yield from discarded_results(code, "replaceAll trim toUpperCase toLowerCase substring concat")
    yield from _texts(code)
    yield from _hash_orders(code)
    yield from _shared_arrays(code)
    yield from _single_precision(code)
    yield from _subtracting_comparators(code)
    yield from negative_remainders(code)


def watched(code: TypedCode) -> Watched | None:
    """Watches for overflow. Widening an `int` is no safe repair, as an index must stay one."""
    wrappings, others = [], []
    for each in code.operations("+=", "-=", "*="):
        if code.type_of(each.left) == "int" and is_repeatable(each.left):
            method, line = _OPERATIONS[each.sign[0]], line_of(each.node)
            opening = f"JudgeWatch.{method}Into({line}, {text_of(each.left)}, "
            wrappings.append(wrapping(each.right, opening))
    for cast, value in code.values_cast_to_int():
        wrappings.append(wrapping(value, f" JudgeWatch.narrowed({line_of(cast)}, "))
    for call in code.calls(*_PARSERS, "sum"):
        name, line = text_of(call.name), line_of(call.name)
        if name in _PARSERS and len(call.arguments) == 1:
            opening = f'JudgeWatch.parsed({line}, "{_PARSERS[name]}", '
            wrappings.append(wrapping(call.arguments[0], opening))
        elif call.receiver and "tream" in text_of(call.receiver) and not call.arguments:
            wrappings.append(wrapping(call.node, f" JudgeWatch.sum({line}, "))
            others.append(Replacement(call.receiver.end_byte, call.node.end_byte, ""))
    for each in code.operations(*_OPERATIONS):
        if any(node.type == "identifier" for node in descendants(each.node)):  # Not a constant.
            opening = f" JudgeWatch.{_OPERATIONS[each.sign]}({line_of(each.operator)}, "
            wrappings.append(wrapping(each.node, opening))
            others.append(put(each.operator, ","))
    source = wrapped(code.source, wrappings, *others) + "\n" + harness_text("java/JudgeWatch.java")
    return (
        Watched(source, {"int": say.IntOverflow, "long": say.LongOverflow}) if wrappings else None
    )


def _identity_comparisons(code: TypedCode) -> Iterator[Trap]:
    for each in code.operations("==", "!="):
        types = code.type_of(each.left), code.type_of(each.right)
        is_text = "String" in types and "null" not in (text_of(each.left), text_of(each.right))
        if is_text or all(kind in _BOXES for kind in types):
            opening = " " + "!" * (each.sign == "!=") + "java.util.Objects.equals("
            explanation = say.EqualsOnStrings() if is_text else say.EqualsOnBoxes()
            repair = *around(each.node, opening), put(each.operator, ",")
            yield trap(explanation, each.operator, *repair)


def _lists(code: TypedCode) -> Iterator[Trap]:
    for call in code.calls("remove"):
        owner = code.type_of(call.receiver) if call.receiver else ""
        for value in call.arguments if re.search("List<(Integer|Character)>", owner) else ():
            if code.type_of(value) in (*code.integers, "char"):
                yield trap(say.RemovesByIndex(), call.name, *around(value, "(Object) ("))
            elif code.type_of(value) == "Integer":
                yield trap(say.RemovesByIndex(), call.name, *around(value, "(int) ("))
    for loop in code.nodes("enhanced_for_statement"):
        walked = field(loop, "value")
        name = text_of(walked).partition(".")[0]
        if any(text_of(each.receiver) == name for each in code.calls("remove", within=loop)):
            copy = around(walked, "new java.util.ArrayList<>(")
            yield trap(say.ChangedWhileWalked(name), loop, *copy)


def _texts(code: TypedCode) -> Iterator[Trap]:
    for call in code.calls("split"):
        if [*map(text_of, call.arguments)] == ['" "']:
            yield trap(say.SplitDropsTheEnd(), call.name, after(call.arguments[0], ", -1"))
    for call in code.calls("split", "replaceAll"):
        for pattern in call.arguments[:1]:
            if re.fullmatch(r'"[.|+*?^$]+"', text_of(pattern)):
                quoted = around(pattern, "java.util.regex.Pattern.quote(")
                yield trap(say.TakesARegex(text_of(call.name)), call.name, *quoted)


def _hash_orders(code: Code) -> Iterator[Trap]:
    walked = [each.receiver for each in code.calls("keySet", "values", "entrySet", "stream")]
    walked += [field(each, "value") for each in code.nodes("enhanced_for_statement")]
    names = set(map(text_of, walked))
    for declarator in code.nodes("variable_declarator"):
        if text_of(field(declarator, "name")) in names:
            types = code.nodes("type_identifier", within=declarator.parent)
            hashed = [each for each in types if text_of(each) in ("HashMap", "HashSet")]
            for ordered in ("Tree", "LinkedHash") if hashed else ():
                repair = (put(e, f"java.util.{ordered}{text_of(e)[4:]}") for e in hashed)
                yield trap(say.HashHasNoOrder(text_of(hashed[0])), declarator, *repair)


def _shared_arrays(code: TypedCode) -> Iterator[Trap]:
    stored = [(each.left, each.right) for each in code.operations("=")]
    stored += [(parts(e)[0], parts(e)[-1]) for e in code.nodes("variable_declarator")]
    for name, value in stored:
        kind, is_clone = code.type_of(value), code.called(value) == "clone"
        if is_clone and code.type_of(parts(value)[0]).endswith("[][]"):
            kind, rows = code.type_of(parts(value)[0]), "java.util.Arrays.stream("
            deep = around(value, rows, f").map({kind[:-2]}::clone).toArray({kind}::new)")
            yield trap(say.ShallowCopy(), value, *deep)
        elif name != value and kind.endswith("[]") and not code.call(value):
            sorts = (text_of(each) for call in code.calls("sort") for each in call.arguments)
            names = {text_of(name), text_of(value)}
            if any(map(code.is_changed, names)) or names.intersection(sorts):
                yield trap(say.NotACopy(), value, after(value, ".clone()"))


def _single_precision(code: Code) -> Iterator[Trap]:
    named = code.nodes("floating_point_type", "type_identifier", "identifier")
    wider = {"float": "double", "Float": "Double", "parseFloat": "parseDouble"}
    return single_precision([each for each in named if text_of(each) in wider], wider.__getitem__)


def _subtracting_comparators(code: Code) -> Iterator[Trap]:
    for each, function in returned_differences(code):
        parameters = function.child_by_field_name("parameters")
        is_lambda = (
            function.type == "lambda_expression" and parameters and len(parts(parameters)) == 2
        )
        if is_lambda or text_of(function.child_by_field_name("name")).startswith("compare"):
            left, right = (f"({text_of(inside_brackets(e))})" for e in (each.left, each.right))
            signed = f"({left} < {right} ? -1 : {left} > {right} ? 1 : 0)"
            yield trap(say.ComparatorSubtracts(), each.operator, put(each.node, signed))
