"""Proposes changes to a Python solution."""

from collections.abc import Iterable, Iterator, Sequence

import tree_sitter_python
from tree_sitter import Node

from judge.languages.python.traps import traps, watched
from judge.languages.repairs.code import Code, Variable, enclosing, field, names_in
from judge.languages.repairs.edits import common_edits, edit, others_in_group
from judge.languages.repairs.model import Edit, Rank, Switch, Trap, Watched
from judge.languages.syntax import parts, replaced, text_of

#: Compiling is quick, so the selector is the edited source itself. A step is a line.
_SWITCH = """
import sys

def solution(source, steps, *arguments):
    def count(frame, event, value):
        nonlocal steps
        steps -= 1
        if steps < 0:
            raise SystemExit
        return count if frame.f_globals is names else None

    names = {"__name__": "solution", "print": lambda *values, **options: None}
    sys.settrace(count)
    try:
        exec(source, names)
        return names["solution"](*arguments)
    finally:
        sys.settrace(None)
"""
_PATTERNS = ("identifier", "pattern_list", "tuple_pattern", "list_pattern")


class PythonCode(Code):
    grammar = tree_sitter_python.language
    binary_nodes = (
        *("binary_operator", "boolean_operator", "comparison_operator"),
        *("assignment", "augmented_assignment"),
    )
    call_nodes = ("call",)
    member_nodes = ("attribute",)
    index_nodes = ("subscript",)
    number_nodes = ("integer",)
    function_nodes = ("function_definition", "lambda")
    fixed_nodes = ("import_statement", "import_from_statement", "type", "decorator", "case_pattern")
    opposites = "min/max ceil/floor/round any/all pop/popleft append/appendleft upper/lower"
    opposites += " bisect_left/bisect_right find/rfind strip/lstrip/rstrip isdigit/isalpha"
    opposites += " permutations/combinations startswith/endswith"
    negation = "not {}"
    empty_statement = "pass"
    changing_methods = (
        *("append", "appendleft", "add", "extend", "insert", "update", "sort", "reverse", "rotate"),
        *("pop", "popleft", "remove", "discard", "clear"),
    )

    def declarations(self) -> Iterator[Variable]:
        for node in self.nodes("parameters", "lambda_parameters"):
            scope = node.parent or node
            yield from (Variable(name, "", scope, node.end_byte) for name in names_in(node))
        for node in self.nodes("assignment", "for_statement", "for_in_clause"):
            if (target := field(node, "left")).type in _PATTERNS:
                scope, start = enclosing(node, *self.function_nodes) or self.root, node.start_byte
                if node.type == "for_in_clause" and node.parent:
                    scope, start = node.parent, node.parent.start_byte
                yield from (Variable(name, "", scope, start) for name in names_in(target))

    def traps(self) -> Iterable[Trap]:
        return traps(self)

    def watched(self) -> Watched | None:
        return watched(self)

    def edits(self) -> Iterator[Edit]:
        yield from common_edits(self)
        yield from self._chained_comparisons()
        for each in self.operations("not in"):
            yield edit(Rank.OPPOSITE, each.operator, "in")
        for node in self.nodes("elif_clause"):
            yield edit(Rank.OPPOSITE, node.children[0], "if")
        for node in self.nodes("if_statement"):
            if node.prev_named_sibling and node.prev_named_sibling.type == "if_statement":
                yield edit(Rank.OPPOSITE, node.children[0], "elif")
        for call in self.calls("pop"):
            if call.receiver and [*map(text_of, call.arguments)] in ([], ["0"]):
                other = "()" if call.arguments else "(0)"
                yield edit(Rank.OPPOSITE, call.node, f"{text_of(call.receiver)}.pop{other}")
        yield from self._missing_sorts()

    def _chained_comparisons(self) -> Iterator[Edit]:
        for node in self.nodes("comparison_operator"):
            for sign in node.children if len(parts(node)) > 2 else ():
                for other in others_in_group("</<= >/>=", sign.type):
                    yield edit(Rank.BOUNDARY, sign, other)

    def _missing_sorts(self) -> Iterator[Edit]:
        places: list[Node] = [field(each, "right") for each in self.nodes("for_statement")]
        places += [value for each in self.nodes("return_statement") for value in parts(each)]
        for node in places:
            if node.type == "identifier":
                yield edit(Rank.OPERATOR, node, f"sorted({text_of(node)})")

    def switch(self, edits: Sequence[Edit]) -> Switch:
        sources = {each: replaced(self.source, [each.change]) for each in edits}
        return Switch(_SWITCH, dict(sources), self.source, {})
