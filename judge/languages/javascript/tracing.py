"""Rewrites a JavaScript source so that it reports its steps to `tracing.cjs`."""

import json
from collections.abc import Iterator

import tree_sitter_javascript
from tree_sitter import Node

from judge.languages.javascript.tracing_variables import FUNCTIONS, variables_at
from judge.languages.syntax import Wrapping, ancestors, line_of, parts, text_of
from judge.languages.tracing_trees import TreeTracer, frame_of, is_returned, wrapping_of_code


class JavaScriptTracer(TreeTracer):
    grammar = tree_sitter_javascript.language()
    functions = (*FUNCTIONS, "program")
    blocks = ("program", "statement_block", "switch_case", "switch_default")
    loops = ("for_statement", "for_in_statement", "while_statement", "do_statement")
    statements = (
        *("lexical_declaration", "variable_declaration", "expression_statement", "if_statement"),
        *("return_statement", "break_statement", "continue_statement", "throw_statement"),
        *("labeled_statement", "switch_statement"),
    )
    mark_prefix = "judge$"

    def is_step(self, node: Node) -> bool:
        return super().is_step(node) and not (_is_directive(node) or _declares_functions(node))

    def step_call(self, method: str, function: Node, line: int, place: Node) -> str:
        """Each variable is read by a closure, since reading one too early throws."""
        names = variables_at(place)
        choices = "".join(f"judge$n === {at} ? {name} : " for at, name in enumerate(names))
        return f"{frame_of(function)}.{method}({line}, '{' '.join(names)}', judge$n => {choices}0);"

    def function_wrappings(self, node: Node, function: Node) -> Iterator[Wrapping]:
        frame, parent = frame_of(function), node.parent
        assert parent, "it is inside the function"
        if parent.type == "program":
            yield from self._program_wrappings(node, parent)
        elif is_returned(node):
            yield wrapping_of_code(node, f" {frame}.returns((", "))")
        elif parent == function and node == function.child_by_field_name("body"):
            before = f";const {frame} = judge$enter({json.dumps(_name_of(function))}); try {{"
            after = f"}} catch (error) {{ {frame}.fail(error); throw error; }} "
            after += f"finally {{ {frame}.leave(); }}"
            if node.type == "statement_block":
                brace, start = node.children[-1], _end_of_directives(node)
                end = self.step_call("end", function, line_of(brace), brace)
                yield Wrapping(start, brace.start_byte, before, f";{end}{after}")
            else:
                step = self.step_call("step", function, line_of(node), node)
                yield wrapping_of_code(
                    node, f"{{{before}{step} return {frame}.returns((", f")){after}}}"
                )

    def _program_wrappings(self, node: Node, program: Node) -> Iterator[Wrapping]:
        """The top level gets no `try`, whose braces would hide `const solution`."""
        code, frame = [each for each in parts(program) if self.is_step(each)], frame_of(program)
        if code[:1] == [node]:
            yield wrapping_of_code(node, f";const {frame} = judge$enter('<module>');")
        if code[-1:] == [node]:
            end = self.step_call("end", program, node.end_point[0] + 1, node)
            yield wrapping_of_code(node, "", f";{end}{frame}.leave();")

    def mark_functions(self, count: int) -> str:
        return """;function judge$at(site) {
            if (!judge$at[site]) console.error(`\\x1f${site};`);
            judge$at[site] = true;
        }
        function judge$test(site, value) {
            judge$at(value ? site : site + 1);
            return value;
        }"""


def _is_directive(node: Node) -> bool:
    """Tells whether it is a statement like 'use strict', which must stay first."""
    return node.type == "expression_statement" and node.children[0].type == "string"


def _end_of_directives(block: Node) -> int:
    statements = parts(block)[:1]
    is_strict = statements and _is_directive(statements[0])
    return wrapping_of_code(statements[0], "").end if is_strict else block.children[0].end_byte


def _declares_functions(node: Node) -> bool:
    values = [each.child_by_field_name("value") for each in parts(node)]
    return node.type.endswith("declaration") and all(v and v.type in FUNCTIONS for v in values)


def _name_of(function: Node) -> str:
    """Returns a function's own name, or that of the variable or the property that it is put in."""
    parent = next(ancestors(function))
    is_named_by_parent = parent.type in ("variable_declarator", "pair", "assignment_expression")
    name = function.child_by_field_name("name") or (
        parent.children[0] if is_named_by_parent else None
    )
    return " ".join(text_of(name).split()) or "<anonymous>"
