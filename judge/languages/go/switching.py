"""Puts many edits behind one variable, as `repairs/switching.py` does where there is `? :`.

    a < b     becomes     func() bool { if Edit == 1 { return a <= b }; return a < b }()

That needs the expression's type. Where it is not known, the whole statement is chosen by an `if`.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from tree_sitter import Node

from judge.languages.go.code import STORES, GoCode
from judge.languages.go.source import REPAIRS, is_stateless
from judge.languages.repairs.code import field, parent_type, shifted
from judge.languages.repairs.model import Edit, Switch
from judge.languages.repairs.switching import is_statement, swapped_with_next, switch_of
from judge.languages.syntax import (
    Replacement,
    Wrapping,
    parts,
    replaced,
    text_of,
    wrapped,
    wrapping,
)

_STEP = f"{REPAIRS}.Step();"
_ENTRY = """
func solution(judgeEdit, judgeSteps int, %(parameters)s) %(result)s {
    %(repairs)s.Edit, %(repairs)s.Steps = judgeEdit, judgeSteps
    return judgeSolution(%(names)s)
}
"""
_CALLING_STATEMENTS = ("expression_statement", "go_statement", "defer_statement")


def switch(code: GoCode, edits: Sequence[Edit]) -> Switch | None:
    function = code.function_named("solution", "function_declaration")
    if not (function and (result := function.child_by_field_name("result"))):
        return None
    parameters = field(function, "parameters")
    names = (name for each in parts(parameters) for name in each.children_by_field_name("name"))
    entry = _ENTRY % {
        "parameters": text_of(parameters)[1:-1],
        "result": text_of(result),
        "names": ", ".join(text_of(each) for each in names if each.is_named),
        "repairs": REPAIRS,
    }
    program = re.sub(r"\bsolution\b", "judgeSolution", _switched(code, edits)) + entry
    return switch_of(program, edits, can_batch=is_stateless(code.source))


def _switched(code: GoCode, edits: Sequence[Edit]) -> str:
    choices: dict[Node, str] = defaultdict(str)
    for number, each in enumerate(edits, 1):
        for host, text in _alternatives(code, each):
            action = text if is_statement(host) else f"return {text}"
            test = f"{REPAIRS}.Edit == {number}"
            choices[host] += f"\n/*edit {number}*/ if {test} {{ {action} }} else"
    counted = code.nodes(*code.loop_nodes, *code.function_nodes)
    bodies = (each.child_by_field_name("body") for each in counted)
    wrappings = [Wrapping(e.start_byte + 1, e.end_byte, _STEP, "") for e in bodies if e]
    for host in sorted(choices, key=is_statement, reverse=True):
        if not is_statement(host):
            opening = f"func() {code.type_of(host)} {{{choices[host]}\n{{ return "
            wrappings.append(wrapping(host, opening, " }}()"))
        elif _is_in_a_head(host):
            wrappings.append(wrapping(host, f"func() {{{choices[host]}\n{{ ", " }}()"))
        else:
            wrappings.append(wrapping(host, f"{{{choices[host]}\n{{ ", " }}"))
    return wrapped(code.source, wrappings)


def _alternatives(code: GoCode, edit: Edit) -> Iterator[tuple[Node, str]]:
    """Yields each node that an edit changes, with its new text."""
    assert edit.node
    if edit.swapped_line:
        yield from swapped_with_next(edit.node)
    elif host := _host(code, edit.node):
        changes = [edit.change]
        if edit.change.text == "for":  # The new loop must count its steps too.
            inside = field(host, "consequence").start_byte + 1
            changes.append(Replacement(inside, inside, _STEP))
        yield host, replaced(text_of(host), [shifted(each, host) for each in changes])


def _is_in_a_head(statement: Node) -> bool:
    """Tells whether it is in the first line of a `for` or an `if`, where no block may stand."""
    return statement.type in STORES and parent_type(statement) != "statement_list"


def _host(code: GoCode, edited: Node) -> Node | None:
    """Returns the nearest node that can be chosen as a whole, or None if there is none."""
    node = edited
    while not is_statement(node):
        if _can_be_returned(code, node):
            return node
        if not node.parent or node.type.endswith(("declaration", "clause", "case")):
            return None
        node = node.parent
    holds_a_block = node.type.startswith(("for", "if", "expression_switch", "type_switch"))
    return None if holds_a_block and node != edited else node


def _can_be_returned(code: GoCode, node: Node) -> bool:
    kind, parent = code.type_of(node), node.parent
    if not (kind and parent) or code.is_target(node) or parent.type in _CALLING_STATEMENTS:
        return False
    if code.gives_several(node):
        return False
    if parent_type(parent) == "short_var_declaration":  # A constant has its usual type there.
        return True
    is_an_array = re.match(r"\[\w", kind)  # A copy of it could not be sliced.
    return not (is_an_array or code.is_constant(node))
