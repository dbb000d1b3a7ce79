"""Rewrites a Java source so that it reports its steps to `harness/Tracing.java`."""

from collections.abc import Iterator

import tree_sitter_java
from tree_sitter import Node

from judge.languages.java.tracing_variables import variables_at
from judge.languages.syntax import Wrapping, ancestors, descendants, line_of, parts, text_of
from judge.languages.tracing_trees import TreeTracer, frame_of, is_returned, wrapping_of_code

_CLASSES = ("class_declaration", "enum_declaration", "interface_declaration", "record_declaration")
_SUPER_CALL = "explicit_constructor_invocation"


class JavaTracer(TreeTracer):
    grammar = tree_sitter_java.language()
    functions = ("method_declaration", "constructor_declaration", "lambda_expression")
    blocks = ("block", "constructor_body", "switch_block_statement_group")
    loops = ("for_statement", "enhanced_for_statement", "while_statement", "do_statement")
    statements = (
        *("local_variable_declaration", "expression_statement", "if_statement", "assert_statement"),
        *("return_statement", "break_statement", "continue_statement", "throw_statement"),
        *("labeled_statement", "switch_expression", "yield_statement"),
        "try_with_resources_statement",
    )
    mark_prefix = "Judge$Marks."

    def function_around(self, node: Node) -> Node | None:
        """A lambda without braces is left alone: a block would need to know if it has a value."""
        function = super().function_around(node)
        body = function and function.child_by_field_name("body")
        is_traced = body and body.type in self.blocks and node.start_byte >= body.start_byte
        return function if is_traced else None

    def is_step(self, node: Node) -> bool:
        if node.parent and node.parent.type == "switch_rule":  # `case 1 -> x;` may be a value.
            switch = next(each for each in ancestors(node) if each.type == "switch_expression")
            return node.type in self.statements and super().is_step(switch)
        return super().is_step(node)

    def can_wrap(self, condition: Node) -> bool:
        """The compiler follows assignments and patterns through a condition, but not a call."""
        declaring = ("assignment_expression", "instanceof_expression")
        declares = any(each.type in declaring for each in descendants(condition))
        return super().can_wrap(condition) and not declares

    def step_call(self, method: str, function: Node, line: int, place: Node) -> str:
        names = variables_at(place, function)
        values = f"new Object[] {{{', '.join(names)}}}"
        return f'{frame_of(function)}.{method}({line}, "{" ".join(names)}", {values});'

    def function_wrappings(self, node: Node, function: Node) -> Iterator[Wrapping]:
        body, frame = function.child_by_field_name("body"), frame_of(function)
        is_void = function.type != "lambda_expression" and not _result_type(function)
        if node == body:
            yield self._body_wrapping(node, function, is_void)
        elif is_void and body and node.parent == body and parts(body)[-1:] == [node]:
            if node.type not in ("local_variable_declaration", _SUPER_CALL):
                yield wrapping_of_code(
                    node, "if (true) {", "}"
                )  # What follows must count as reachable.
        elif is_returned(node) and _result_type(function):
            # The variable gives the value its declared type.
            yield wrapping_of_code(node, f" {frame}.returns({frame}$result = ", ")")

    def _body_wrapping(self, body: Node, function: Node, is_void: bool) -> Wrapping:
        frame, result, brace = frame_of(function), _result_type(function), body.children[-1]
        name = text_of(function.child_by_field_name("name")) or "<lambda>"
        before = f'judgeharness.Tracing {frame} = new judgeharness.Tracing("{name}", '
        before += f"{_owner(function)}); {result and f'{result} {frame}$result;'} try {{"
        after = self.step_call("end", function, line_of(brace), brace) * is_void
        after += f"}} catch (Throwable {frame}$error) {{ {frame}.fail({frame}$error); "
        after += f"throw {frame}$error; }} finally {{ {frame}.leave(); }}"
        first = next((each for each in body.children if each.type == _SUPER_CALL), body.children[0])
        return Wrapping(first.end_byte, brace.start_byte, before, after)

    def mark_functions(self, count: int) -> str:
        return f"""class Judge$Marks {{
            static final boolean[] seen = new boolean[{count}];
            static void at(int site) {{
                if (!seen[site]) System.err.print("\\037" + site + ";");
                seen[site] = true;
            }}
            static boolean test(int site, boolean value) {{
                at(value ? site : site + 1);
                return value;
            }}
        }}"""


def _result_type(function: Node) -> str:
    """Returns the type that a method returns, or "" for void, a constructor or a lambda."""
    written = map(function.child_by_field_name, ("type", "dimensions"))
    declared = " ".join("".join(map(text_of, written)).split())
    return "" if declared == "void" else declared


def _owner(function: Node) -> str:
    """Returns an expression for the object, or the class, whose fields a function sees."""
    if function.type == "lambda_expression":
        return "null"
    modifiers = (each for part in function.children[:1] for each in part.children)
    if all(each.type != "static" for each in modifiers):
        return "this"
    owner = next(each for each in ancestors(function) if each.type in _CLASSES)
    return f"{text_of(owner.child_by_field_name('name'))}.class"
