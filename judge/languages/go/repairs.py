"""Proposes changes to a Go solution."""

import re
from collections.abc import Iterable, Iterator, Sequence

from tree_sitter import Node

from judge.languages.go.code import STORES, GoCode
from judge.languages.go.switching import switch
from judge.languages.go.traps import traps, watched
from judge.languages.repairs.code import enclosing, field, parent_type
from judge.languages.repairs.edits import common_edits, edit, is_one_line
from judge.languages.repairs.model import Edit, Rank, Switch, Trap, Watched
from judge.languages.syntax import parts, text_of

_MOST_BYTE = 255


class GoRepairs(GoCode):
    def traps(self) -> Iterable[Trap]:
        return traps(self)

    def watched(self) -> Watched | None:
        return watched(self)

    def switch(self, edits: Sequence[Edit]) -> Switch | None:
        return switch(self, edits)

    def edits(self) -> Iterator[Edit]:
        for each in filter(self._may_compile, common_edits(self)):
            is_a_loop = each.change.text == "while" and each.node and each.node.type != "identifier"
            yield each._replace(change=each.change._replace(text="for")) if is_a_loop else each
        # In Go these are statements, so the shared edits for expressions miss them.
        for node in self.nodes(*STORES):
            if parent_type(node) in self.block_nodes and is_one_line(node):
                yield edit(Rank.DROPPED_CODE, node, "")
            if (sign := node.children[-1]).type in ("++", "--"):
                yield edit(Rank.OPERATOR, sign, "--" if sign.type == "++" else "++", node)

    def _may_compile(self, change: Edit) -> bool:
        node, text = change.node, change.change.text
        assert node
        if node.type == "if_statement" and text == "while":
            return not node.child_by_field_name("initializer")
        if node.type == "continue_statement":  # A function may end in a loop that is never left.
            loop = enclosing(node, *self.loop_nodes)
            return bool(loop and len(parts(loop)) > 1)
        if node.type == "argument_list":  # Two arguments are swapped.
            return len({*map(self.type_of, parts(node))} & {*self.integers}) == 1
        if node.type == "int_literal":
            return self._may_hold(node, int(text)) if re.fullmatch(r"-?\d+", text) else True
        if self.sign_of(node) in ("-", "*", "/") and text in ("/", "%"):
            return text_of(field(node, "right")) != "0"
        return not text_of(node).startswith("panic(") and not self._is_declared(node)

    def _is_declared(self, node: Node) -> bool:
        holder = node.parent and node.parent.parent
        is_short = holder and holder.type in ("short_var_declaration", "range_clause")
        return bool(is_short and self.is_target(node))

    def _may_hold(self, literal: Node, value: int) -> bool:
        """The compiler refuses a negative index, a zero divisor, and a byte out of range."""
        parent = literal.parent
        assert parent
        holder = parent.parent if parent.type == "expression_list" else parent
        if operation := self.operation(holder):
            if value == 0 and operation.sign[0] in "/%" and literal == operation.right:
                return False
            sides = operation.left, operation.right
            if {"byte", "uint8"} & set(map(self.type_of, sides)):
                return 0 <= value <= _MOST_BYTE
        if parent.type in ("index_expression", "slice_expression"):
            owner = self.type_of(parts(parent)[0])
            length = re.match(r"\[(\d+)\]", owner)
            return value >= 0 and not (length and value >= int(length[1]))
        call = self.call_taking(literal)
        return not (call and text_of(call.name) == "make" and value < 0)
