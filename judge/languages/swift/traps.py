"""The traps of Swift. None is watched, as Swift itself stops at an overflow or a bad index."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from judge.languages.repairs.code import after, around, before, parent_type, put, trap
from judge.languages.repairs.model import Trap
from judge.languages.repairs.traps import integer_divisions, negative_remainders, single_precision
from judge.languages.swift.code import SwiftCode, outline, tokens
from judge.languages.syntax import parts, text_of
from judge.messages import traps as say
from judge.messages.language_swift import CapitalizedAfterDigits, SplitDropsEmptyPieces

_COPYING = re.compile(
    r"(\w+)\.(sorted|reversed|replacingOccurrences|uppercased|lowercased|dropFirst|dropLast"
    r"|trimmingCharacters|filter|union|subtracting|intersection)[\s○◇]+"
)
_AS_NUMBERS = r'by: { Int("\($0)")! < Int("\($1)")! }'
_FIRST_LETTERS = (
    r'split(separator: " ", omittingEmptySubsequences: false)'
    r'.map({ $0.prefix(1).uppercased() + $0.dropFirst().lowercased() }).joined(separator: " ")'
)


def traps(code: SwiftCode) -> Iterator[Trap]:
    yield from _divisions(code)
    yield from integer_divisions(code, lambda _: False)
    yield from _texts(code)
    yield from _unordered(code)
    floats = [each for each in tokens(code.root) if text_of(each) == "Float"]
    yield from single_precision(floats, lambda _: "Double")
    yield from negative_remainders(code)
    for call in code.nodes("call_expression"):
        found = _COPYING.fullmatch(outline(text_of(call)))
        if found and parent_type(call) == "statements" and call.next_named_sibling:
            repair = around(call, f"{found[1]} = .init(")
            yield trap(say.ResultIsDiscarded(found[2]), call, *repair)


def _divisions(code: SwiftCode) -> Iterator[Trap]:
    """Finds `Double(a / b)`."""
    for given in code.nodes("value_arguments"):
        suffix = given.parent
        callee = tokens(suffix.prev_sibling)[-1] if suffix and suffix.prev_sibling else None
        if text_of(callee) not in ("Double", "Float") or len(parts(given)) != 1:
            continue
        value = parts(given)[0]
        if re.fullmatch(r"[\w\s.!*○□]+/[\w\s.!○□]+", outline(text_of(value))):
            sign = next(each for each in tokens(value) if _is_outermost_division(each, value))
            repair = put(sign, f") / {text_of(callee)}(")
            yield trap(
                say.IntegerDivision(), sign, before(callee or value, "("), repair, after(given, ")")
            )


def _is_outermost_division(token: Node, value: Node) -> bool:
    earlier = text_of(value).encode()[: token.start_byte - value.start_byte].decode()
    return text_of(token) == "/" and not re.search(r"[(\[]", outline(earlier))


def _texts(code: SwiftCode) -> Iterator[Trap]:
    row = tokens(code.root)
    texts = [text_of(each) for each in row]
    has_pieces = bool({"split", "components"} & {*texts})
    for at, name in enumerate(row):
        method = " ".join(texts[max(at - 1, 0) : at + 6])
        if re.match(r"\. split \( separator : .* \)$", method):
            keeping = before(row[at + 5], ", omittingEmptySubsequences: false")
            yield trap(SplitDropsEmptyPieces(), name, keeping)
        elif re.match(r"\. capitalized\b", method):
            yield trap(CapitalizedAfterDigits(), name, put(name, _FIRST_LETTERS))
        elif has_pieces and re.match(r"\. (sorted|sort|min|max) \( \)", method):
            yield trap(say.DigitsCompareAsText(), name, after(row[at + 1], _AS_NUMBERS))


def _unordered(code: SwiftCode) -> Iterator[Trap]:
    """Finds a Set or a Dictionary that is walked, or made into an array."""
    walked = [
        e for loop in code.nodes("for_statement") for e in loop.children_by_field_name("collection")
    ]
    for call in code.nodes("call_expression"):
        if (
            text_of(parts(call)[0]) == "Array"
            and len(given := parts(parts(parts(call)[1])[0])) == 1
        ):
            walked.append(given[0])
    for node in walked:
        shape, first = outline(text_of(node)), tokens(node)[0]
        kind = "Set" if shape == "Set○" else code.type_of(first)
        name = text_of(first)
        is_a_set = kind == "Set" and shape in ("Set○", name)
        if is_a_set or (kind == "Dictionary" and shape == f"{name}.keys"):
            yield trap(say.HashHasNoOrder(kind), node, after(node, ".sorted()"))
        elif kind == "Dictionary" and shape == name:
            by_key = after(node, ".sorted(by: { $0.key < $1.key })")
            yield trap(say.HashHasNoOrder(kind), node, by_key)
