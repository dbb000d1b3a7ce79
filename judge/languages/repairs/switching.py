"""Puts many edits behind one variable, in a language that has braces and `? :`.

    a < b     becomes     (judge_edit == 1 ? (a <= b) : judge_edit == 2 ? (a > b) : a < b)

Each edit gets a line of its own, and each loop and function counts a step. A closing brace also
starts a line, since a statement with no semicolon may end in a comment.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from tree_sitter import Node

from judge.languages.repairs.code import ASSIGNMENTS, Code, parent_type, shifted
from judge.languages.repairs.model import Edit, Switch
from judge.languages.syntax import (
    Wrapping,
    parts,
    replaced,
    text_of,
    wrapped,
    wrapping,
)

#: These stand where an expression could, but are not expressions, so `? :` cannot choose one.
_LISTS = ("argument_list", "arguments", "initializer_list")
_LIST_HOLDERS = (
    "argument_list",
    "object_creation_expression",
    "new_expression",
    "return_statement",
)
_MARK = re.compile(r"/\*edit (\d+)\*/")


def switched(code: Code, edits: Sequence[Edit], prefix: str = "judge_") -> str:
    """Returns the source with every edit in it, and with `solution` named `judge_solution`.

    The caller declares the variable `edit` and the function `step`, each after the prefix.
    """
    choices: dict[Node, str] = defaultdict(str)
    for number, each in enumerate(edits, 1):
        test = f"{prefix}edit == {number}"
        for host, text in _alternatives(code, each):
            form = "if ({}) {{ {}\n}} else " if is_statement(host) else "{} ? ({}) : "
            choices[host] += f"\n/*edit {number}*/ {form.format(test, text)}"
    wrappings = list(_steps(code, f"{prefix}step();"))
    for host in sorted(choices, key=is_statement, reverse=True):
        ends = ("{%s\n{", "\n}}") if is_statement(host) else ("(%s\n", ")")
        wrappings.append(wrapping(host, ends[0] % choices[host], ends[1]))
    source = wrapped(code.source, wrappings)
    return re.sub(r"\bsolution\b", "judge_solution", source)


def switch_of(program: str, edits: Sequence[Edit], can_batch: bool = True) -> Switch:
    """Describes a whole program that was made from what `switched` returned."""
    marks = ((at, _MARK.match(line)) for at, line in enumerate(program.split("\n"), 1))
    numbers = {at: int(mark[1]) for at, mark in marks if mark and int(mark[1]) <= len(edits)}
    held = {edits[number - 1]: number for number in sorted(numbers.values())}
    by_line = {at: edits[number - 1] for at, number in numbers.items()}
    return Switch(program, dict(held), 0, by_line, can_batch)


def swapped_with_next(statement: Node) -> list[tuple[Node, str]]:
    """Returns the statement and the one after it, each with the other's text."""
    siblings = parts(statement.parent or statement)
    other = siblings[siblings.index(statement) + 1]
    return [(statement, text_of(other)), (other, text_of(statement))]


def _alternatives(code: Code, edit: Edit) -> Iterator[tuple[Node, str]]:
    """Yields each node that an edit changes, with its new text."""
    assert edit.node
    if edit.swapped_line:
        yield from swapped_with_next(edit.node)
    elif host := _host(code, edit.node):
        yield host, replaced(text_of(host), [shifted(edit.change, host)])


def is_statement(node: Node) -> bool:
    return node.type.endswith("statement")


def _host(code: Code, node: Node) -> Node | None:
    """Returns the nearest node that `? :` or `if` can choose, or None if there is none."""
    while node.parent and not is_statement(node):
        parent = node.parent
        is_action = code.sign_of(node) in ASSIGNMENTS or node.type == "update_expression"
        if parent.type == "for_statement" and node != code.condition_of(parent):
            return None
        is_callee = parent.type in code.call_nodes and node == parts(parent)[0]
        is_a_part = is_callee or node.type in _LISTS or _starts_a_statement(node)
        if not (is_action or is_a_part or code.is_target(node)):
            return node
        if parent.type in code.function_nodes:
            return None
        if node.type in _LISTS and parent.type not in (*code.call_nodes, *_LIST_HOLDERS):
            return None
        node = parent
    return node if parent_type(node) != "for_statement" or _is_a_body(node) else None


def _starts_a_statement(node: Node) -> bool:
    """Tells whether a statement begins with the node.

    Where semicolons are optional, a bracket put there could continue the line above.
    """
    outer: Node | None = node
    while outer and outer.start_byte == node.start_byte:
        if outer.type == "expression_statement":
            return True
        outer = outer.parent
    return False


def _is_a_body(node: Node) -> bool:
    return bool(node.parent and node.parent.child_by_field_name("body") == node)


def _steps(code: Code, step: str) -> Iterator[Wrapping]:
    for node in code.nodes(*code.loop_nodes, *code.function_nodes):
        body = node.child_by_field_name("body")
        if body and (body.type in code.block_nodes or node.type in code.loop_nodes):
            yield wrapping(body, f"{{ {step} ", "\n}")
