"""Proposes changes to a C# solution."""

import re
from collections.abc import Iterable, Iterator, Sequence

from tree_sitter import Node

from judge.languages.csharp.code import CSharpCode, modifiers
from judge.languages.csharp.traps import traps, watched
from judge.languages.repairs.code import enclosing, field, parent_type
from judge.languages.repairs.edits import common_edits, edit
from judge.languages.repairs.model import Edit, Rank, Switch, Trap, Watched
from judge.languages.repairs.switching import swapped_with_next, switch_of, switched
from judge.languages.syntax import ancestors, descendants, parts, text_of

#: Its fields are set by every call, and its attribute tells the harness that they need no reset.
_SWITCH = """
[System.Runtime.CompilerServices.CompilerGenerated]
static class JudgeSwitch {
    public static int edit, steps;

    public static void step() { if (--steps < 0) throw new System.InvalidOperationException(); }

    static object solution(int judgeEdit, int judgeSteps, %(parameters)s) {
        edit = judgeEdit;
        steps = judgeSteps;
        return %(owner)s.judge_solution(%(names)s);
    }
}
"""
_HOLDERS = ("class_declaration", "namespace_declaration")


class CSharpRepairs(CSharpCode):
    build_seconds = 1.5

    def traps(self) -> Iterable[Trap]:
        return traps(self)

    def watched(self) -> Watched | None:
        return watched(self)

    def edits(self) -> Iterable[Edit]:
        found = (*common_edits(self), *self._truths(), *self._swapped_places())
        return [each for each in found if each.node and self._can_be_switched(each, each.node)]

    def switch(self, edits: Sequence[Edit]) -> Switch | None:
        method = self.function_named("solution", "method_declaration")
        if not (method and "public" in modifiers(method)):
            return None
        holders = [each for each in ancestors(method) if each.type in _HOLDERS]
        owner = ".".join(map(self.name_of, reversed(holders)))
        parameters = parts(field(method, "parameters"))
        entry = _SWITCH % {
            "parameters": ", ".join(map(text_of, parameters)),
            "names": ", ".join(map(self.name_of, parameters)),
            "owner": owner if "static" in modifiers(method) else f"new {owner}()",
        }
        source = switched(self, edits, "JudgeSwitch.")
        source = re.sub(r"\b(?:System\.)?Console(?=\.Write)", "System.IO.TextWriter.Null", source)
        return switch_of(source + entry, edits)

    def _truths(self) -> Iterator[Edit]:
        for node in self.nodes("prefix_unary_expression"):
            if node.children[0].type == "!":
                yield edit(Rank.OPPOSITE, node, text_of(parts(node)[0]))
        for node in self.nodes("boolean_literal"):
            if parent_type(node) not in self.loop_nodes:
                yield edit(Rank.CONSTANT, node, "false" if text_of(node) == "true" else "true")

    def _swapped_places(self) -> Iterator[Edit]:
        """Swaps the two indexes of a `[,]` array, or two arguments."""
        for node in self.nodes(*self.index_nodes, *self.call_nodes):
            given = parts(listed := parts(node)[-1])
            kinds = {self.type_of(parts(each)[-1]) for each in given}
            if len(given) == 2 and kinds in ({"int"}, {"long"}):
                opening, closing = text_of(listed)[0], text_of(listed)[-1]
                swapped = ", ".join(map(text_of, reversed(given)))
                yield edit(Rank.ORDER, listed, opening + swapped + closing, node)

    def _can_be_switched(self, change: Edit, node: Node) -> bool:
        """A second copy of `out var x` would declare `x` twice, and braces would hide it."""
        copied = [enclosing(node, "expression_statement") or node]
        if change.swapped_line and node.parent:
            copied = [each for each, _ in swapped_with_next(node)]
        inside = (each.type for whole in copied for each in descendants(whole))
        return not {"declaration_expression", "declaration_pattern"}.intersection(inside)
