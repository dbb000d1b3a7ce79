"""Puts many edits behind one variable, as `repairs/switching.py` does for other languages.

A chain of `? :` would take Swift too long to type-check. So a statement is chosen by `if`, and a
value by a closure, each of whose statements is checked alone:

    a < b     becomes     ({ if !judgeIs(1, 2) { return a < b }
                             if judgeIs(1) { return a <= b }
                             if judgeIs(2) { return a > b }
                             judgeStop() }())
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from tree_sitter import Node

from judge.languages.repairs.code import after, parent_type, put, shifted
from judge.languages.repairs.model import Edit, Switch
from judge.languages.repairs.switching import swapped_with_next, switch_of
from judge.languages.swift.calling import SCREENING, arguments_of, can_fork
from judge.languages.swift.code import SwiftCode, is_implicit_return, is_statement
from judge.languages.swift.signature import declarations
from judge.languages.syntax import Replacement, parts, replaced, text_of

_PRELUDE = """var judgeEdit = 0, judgeSteps = 1 << 30
func judgeIs(_ numbers: Int...) -> Bool { return numbers.contains(judgeEdit) }
func judgeStop() -> Never { preconditionFailure() }
func judgeStep() { judgeSteps -= 1; if judgeSteps < 0 { judgeStop() } }
"""
_ENTRY = """
func solution(_ judgeNumber: Int, _ judgeLimit: Int%(parameters)s) throws -> %(returns)s {
    (judgeEdit, judgeSteps) = (judgeNumber, judgeLimit)
    return try judgeSolution(%(arguments)s)
}
"""


def switch(code: SwiftCode, edits: Sequence[Edit]) -> Switch | None:
    if not (solution := next(declarations(code.source), None)):
        return None
    choices: dict[Node, dict[int, str]] = defaultdict(dict)
    for number, each in enumerate(edits, 1):
        for host, text in _alternatives(each):
            choices[host][number] = text
    changes = [put(host, _chosen(host, texts)) for host, texts in choices.items()]
    source = replaced(code.source, [*_steps(code), *changes])
    names = [f"judgeValue{at}" for at in range(len(solution.parameters))]
    entry = _ENTRY % {
        "parameters": "".join(
            f", _ {name}: {'inout ' * each.is_inout}{each.type}"
            for name, each in zip(names, solution.parameters, strict=True)
        ),
        "returns": solution.returns,
        "arguments": arguments_of(solution.parameters, names),
    }
    program = SCREENING + _PRELUDE + re.sub(r"\bsolution\b", "judgeSolution", source) + entry
    return switch_of(program, edits, can_fork(code.source))


def _alternatives(edit: Edit) -> list[tuple[Node, str]]:
    """Returns each host that an edit changes, with its new text."""
    host = edit.node
    assert host
    if edit.swapped_line:
        return swapped_with_next(host)
    return [(host, replaced(text_of(host), [shifted(edit.change, host)]))]


def _chosen(host: Node, texts: dict[int, str]) -> str:
    def lines(form: str) -> str:
        return "".join(
            f"\n/*edit {number}*/ if judgeIs({number}) {form.format(text)}"
            for number, text in texts.items()
        )

    if is_statement(host):
        return f"{lines('{{ {} }} else')}\n{{ {text_of(host)} }}"
    # `..<` and `...` make different types.
    value = "AnySequence({})" if parent_type(host) == "for_statement" else "({})"
    unedited = (
        f"if !judgeIs({', '.join(map(str, texts))}) {{ return {value.format(text_of(host))} }}"
    )
    return f"({{ {unedited}{lines('{{ return ' + value + ' }}')}\njudgeStop() }}())"


def _steps(code: SwiftCode) -> Iterator[Replacement]:
    for body in code.nodes(*code.loop_nodes, "function_body"):
        statements = [each for block in parts(body)[-1:] for each in parts(block)]
        if not (body.type == "function_body" and any(map(is_implicit_return, statements))):
            yield after(next(each for each in body.children if each.type == "{"), " judgeStep();")
