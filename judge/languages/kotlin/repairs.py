"""Kotlin's traps. It gets no edits, as the two builds that one needs would take too long."""

import re
from collections.abc import Iterator

import tree_sitter_kotlin
from tree_sitter import Node

from judge.languages.external import harness_text
from judge.languages.repairs.code import Code, is_repeatable, names_in, outside_brackets
from judge.languages.repairs.model import Trap, Watched
from judge.languages.repairs.traps import (
    discarded_results,
    integer_divisions,
    negative_remainders,
    single_precision,
)
from judge.languages.syntax import line_of, parts, text_of, wrapped, wrapping
from judge.messages import traps as say

_WIDER = {"Float": "Double", "toFloat": "toDouble", "FloatArray": "DoubleArray"}


class KotlinCode(Code):
    grammar = tree_sitter_kotlin.language
    build_seconds = 15.0
    binary_nodes = ("binary_expression", "assignment")
    member_nodes = ("navigation_expression",)
    index_nodes = ("index_expression",)

    def is_fixed(self, node: Node) -> bool:
        return node.type == "property_declaration" and bool(
            re.match(r"(\w+ )?const ", text_of(node))
        )

    def traps(self) -> Iterator[Trap]:
        yield from integer_divisions(self, self._is_made_real)
        floats = [each for each in self.nodes("identifier") if text_of(each) in _WIDER]
        floats += [each for each in self.nodes("float_literal") if text_of(each)[-1] in "fF"]
        yield from single_precision(floats, lambda text: _WIDER.get(text, f"({text[:-1]} * 1.0)"))
        yield from discarded_results(
            self, "replace trim uppercase lowercase reversed drop dropLast"
        )
        yield from negative_remainders(self)

    def _is_made_real(self, division: Node) -> bool:
        user = outside_brackets(division).parent
        is_member = user and user.type in self.member_nodes
        return bool(user and is_member and text_of(parts(user)[-1]) in ("toDouble", "toFloat"))

    def watched(self) -> Watched | None:
        wrappings = []
        for each in self.operations("+=", "*="):
            if is_repeatable(each.left):
                is_sum = str(each.sign == "+=").lower()
                opening = f"judgeInto({line_of(each.node)}, {is_sum}, {text_of(each.left)}, "
                wrappings += [wrapping(each.right, opening)] * any(names_in(each.right))
        for each in self.operations("+", "-", "*"):
            if any(names_in(each.node)):
                wrappings.append(wrapping(each.left, f"judgeLeft({line_of(each.operator)}, "))
        for call in self.calls("sum", "toInt"):
            if call.receiver and not call.arguments:
                wrappings.append(wrapping(call.receiver, f"judgeWhole({line_of(call.name)}, "))
        source = wrapped(self.source, wrappings) + "\n" + harness_text("kotlin/watch.kt")
        return Watched(source, {"int": say.IntOverflow}) if wrappings else None
