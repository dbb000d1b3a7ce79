"""Python's traps."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from judge.languages.repairs.code import (
    Code,
    after,
    around,
    before,
    field,
    inside_brackets,
    parent_type,
    put,
    trap,
)
from judge.languages.repairs.model import Trap, Watched
from judge.languages.repairs.traps import discarded_results
from judge.languages.syntax import Replacement, line_of, parts, text_of, wrapped, wrapping
from judge.messages import traps as say

_DEEP_COPY = "__import__('copy').deepcopy("
_CONTAINERS = ("list", "dictionary", "set", "list_comprehension", "binary_operator", "call")
_ITERATORS = ("map", "filter", "zip", "reversed", "permutations", "combinations", "product")
_WATCH = """
def judge_index(line, items, index, seen=set()):
    if type(index) is int and index < 0 and isinstance(items, (list, str, tuple)):
        if line not in seen and -index <= len(items):
            seen.add(line)
            print("@judge-watch %d index %d;" % (line, index))
    return index
"""


def traps(code: Code) -> Iterator[Trap]:
    yield from _shared_rows(code)
    yield from _changes_while_walking(code)
    yield from _copies(code)
    yield from _numbers(code)
    yield from _comparisons(code)
    yield from _texts(code)
    yield from _orders(code)
    yield from _empty_slices(code)
    yield from _broken_heaps(code)
    yield from _used_up_iterators(code)
    yield from discarded_results(code, "replace strip lstrip rstrip upper lower zfill union")


def watched(code: Code) -> Watched | None:
    """Watches the indexes that may turn negative by accident."""
    wrappings = []
    for node in code.nodes("subscript"):
        items, index = parts(node)[0], parts(node)[-1]
        may_be_meant = text_of(index).startswith(("-", "~"))
        is_computed = index.type in ("identifier", "binary_operator")
        if is_computed and not may_be_meant and "(" not in text_of(items):
            wrappings.append(wrapping(index, f"judge_index({line_of(index)}, {text_of(items)}, "))
    source = _WATCH + wrapped(code.source, wrappings)
    return Watched(source, {"index": say.NegativeIndex}) if wrappings else None


def _shared_rows(code: Code) -> Iterator[Trap]:
    for each in code.operations("*"):
        items = parts(each.left) if each.left.type == "list" else []
        if len(items) == 1 and items[0].type in _CONTAINERS:
            loop = f" for _ in range({text_of(each.right)})]"
            repair = Replacement(items[0].end_byte, each.node.end_byte, loop)
            yield trap(say.RepeatedList(), each.node, repair)
    for call in code.calls("fromkeys"):
        if len(call.arguments) == 2 and call.arguments[1].type in _CONTAINERS:
            keys, item = map(text_of, call.arguments)
            repair = put(call.node, f"{{key: {item} for key in {keys}}}")
            yield trap(say.OneObjectInEveryPlace("fromkeys"), call.node, repair)
    for parameter in code.nodes("default_parameter"):
        function, value = parameter.parent and parameter.parent.parent, field(parameter, "value")
        if function and function.type == "function_definition" and value.type in _CONTAINERS:
            name, first = text_of(field(parameter, "name")), parts(field(function, "body"))[0]
            fresh = f"{name} = {text_of(value)} if {name} is None else {name}"
            indent = code.source.split("\n")[line_of(first) - 1][: first.start_point[1]]
            line = before(first, f"{fresh}\n{indent}")
            yield trap(say.SharedDefault(), parameter, put(value, "None"), line)


def _changes_while_walking(code: Code) -> Iterator[Trap]:
    for loop in code.nodes("for_statement"):
        walked = field(loop, "right")
        call = code.call(walked)
        source = call and (call.receiver or next(iter(call.arguments), None))
        name = text_of(source or walked)
        is_deleted_from = re.search(rf"\bdel\s+{re.escape(name)}\[", text_of(loop))
        calls = code.calls("remove", "pop", "popleft", "insert", "discard", within=loop)
        if is_deleted_from or any(text_of(each.receiver) == name for each in calls):
            yield trap(say.ChangedWhileWalked(name), loop, *around(walked, "list("))


def _copies(code: Code) -> Iterator[Trap]:
    has_nested_change = re.search(r"\]\s*\[[^=\n]*\]\s*[-+*]?=[^=]|\]\.\w+\(", code.source)
    for each in code.operations("="):
        names, value = (text_of(each.left), text_of(each.right)), each.right
        is_alias = value.type in ("identifier", "subscript") and not _is_a_copy(code, value)
        if is_alias and any(map(code.is_changed, names)):
            yield trap(say.NotACopy(), each.node, *around(value, _DEEP_COPY))
    for call in code.calls("append"):
        for value in call.arguments:
            if value.type == "identifier" and code.is_changed(text_of(value)):
                yield trap(say.NotACopy(), value, *around(value, _DEEP_COPY))
    for node in code.nodes("subscript", "call") if has_nested_change else ():
        if _is_a_copy(code, node):
            yield trap(say.ShallowCopy(), node, *around(node, _DEEP_COPY))


def _is_a_copy(code: Code, node: Node) -> bool:
    is_whole_slice = text_of(node).endswith("[:]") and not code.is_target(node)
    return is_whole_slice or code.called(node) == "copy"


def _numbers(code: Code) -> Iterator[Trap]:
    for call in code.calls("round"):
        if len(call.arguments) == 1 and not call.receiver:
            half_up = put(call.name, "(lambda x: int((2 * x + 1) // 2))")
            yield trap(say.RoundsToEven(), call.node, half_up)
    for each in code.operations("/", "/="):
        yield trap(say.TrueDivision(), each.operator, before(each.operator, "/"))
    for each in code.operations("/"):
        exact = around(each.left, "__import__('fractions').Fraction(")
        yield trap(say.InexactFractions(), each.operator, *exact)
    for call in code.calls("pow"):
        if text_of(call.receiver) == "math":
            yield trap(say.InexactFractions(), call.node, put(parts(call.node)[0], "pow"))


def _comparisons(code: Code) -> Iterator[Trap]:
    for each in code.operations("is", "is not"):
        if each.right.type not in ("none", "true", "false"):
            sign = "==" if each.sign == "is" else "!="
            yield trap(say.IsComparesIdentity(), each.operator, put(each.operator, sign))
    for each in code.operations("or", "and"):
        first = code.operation(each.left)
        if first and first.sign in ("==", "!=") and each.right.type in ("string", "integer"):
            repair = before(each.right, f"{text_of(first.left)} {first.sign} ")
            yield trap(say.BareAlternative(), each.operator, repair)


def _texts(code: Code) -> Iterator[Trap]:
    for call in code.calls("split"):
        if not call.arguments:
            yield trap(say.SplitDropsSpaces(), call.name, put(parts(call.node)[-1], "(' ')"))
    for call in code.calls("title"):
        if call.receiver:
            words = around(call.receiver, "' '.join(map(str.capitalize, ", ".split(' ')))")
            rest = Replacement(call.receiver.end_byte, call.node.end_byte, "")
            yield trap(say.TitleAfterDigits(), call.name, *words, rest)


def _orders(code: Code) -> Iterator[Trap]:
    for call in code.calls("sort", "sorted", "min", "max"):
        given = parts(call.node)[-1]
        if given.type == "argument_list" and not re.search(r"\bkey\s*=", text_of(given)):
            key = after(call.arguments[-1], ", key=float") if call.arguments else None
            repair = key or put(given, "(key=float)")
            if re.search(r"\b(split|str|findall)\b", code.source):
                yield trap(say.DigitsCompareAsText(), call.name, repair)
    for call in code.calls("list"):
        if any("set(" in text_of(each) for each in call.arguments):
            yield trap(say.SetHasNoOrder(), call.node, put(call.name, "sorted"))
    for loop in code.nodes("for_statement", "for_in_clause"):
        if code.called(walked := field(loop, "right")) == "set":
            yield trap(say.SetHasNoOrder(), walked, *around(walked, "sorted("))


def _empty_slices(code: Code) -> Iterator[Trap]:
    for node in code.nodes("unary_operator"):
        is_variable = inside_brackets(parts(node)[0]).type != "integer"
        whole = node.parent and node.parent.parent
        if whole and parent_type(node) == "slice" and is_variable:
            items, count = text_of(parts(whole)[0]), text_of(node)
            repair = put(node, f"({count} or len({items}))")
            yield trap(say.MinusZeroInASlice(), node, repair)


def _broken_heaps(code: Code) -> Iterator[Trap]:
    for call in code.calls("heappop"):
        for heap in call.arguments:
            name = text_of(heap)
            if code.is_changed(name) or "heapify" not in code.source:
                repair = before(heap, f"__import__('heapq').heapify({name}) or ")
                yield trap(say.NotAHeap(), call.node, repair)


def _used_up_iterators(code: Code) -> Iterator[Trap]:
    for each in code.operations("="):
        is_iterator = code.called(each.right) in _ITERATORS
        if each.left.type == "identifier" and is_iterator:
            yield trap(say.IteratorIsUsedUp(), each.node, *around(each.right, "list("))
