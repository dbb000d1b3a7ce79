"""Proposes changes to a C++ solution."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import ClassVar

import tree_sitter_cpp
from tree_sitter import Node

from judge.languages.cpp.traps import traps
from judge.languages.cpp.watching import watched, with_prelude
from judge.languages.repairs.code import Variable, enclosing, field, parent_type
from judge.languages.repairs.edits import common_edits
from judge.languages.repairs.model import Edit, Switch, Trap, Watched
from judge.languages.repairs.switching import switch_of, switched
from judge.languages.repairs.typed_code import TypedCode
from judge.languages.syntax import descendants, parts, text_of

_PRELUDE = """#include <csignal>
#include <cstdlib>
static int judge_edit, judge_steps = 1 << 30;
static void judge_stop(int) { std::_Exit(1); }
static void judge_step() { if (--judge_steps < 0) judge_stop(0); }
"""
#: Many edits crash. The handlers save the harness from looking up each crash's line.
_ENTRY = """
%(returns)s solution(int judge_number, int judge_limit, %(parameters)s) {
    judge_edit = judge_number;
    judge_steps = judge_limit;
    std::signal(SIGSEGV, judge_stop);
    std::signal(SIGABRT, judge_stop);
    std::signal(SIGFPE, judge_stop);
    try { return judge_solution(%(names)s); } catch (...) { std::_Exit(1); }
}
"""
_SCOPES = (
    *("compound_statement", "for_statement", "for_range_loop", "field_declaration_list"),
    *("function_definition", "lambda_expression", "if_statement", "while_statement"),
)
_DECLARATIONS = ("declaration", "parameter_declaration", "field_declaration", "for_range_loop")
_ALIASES = re.compile(
    r"typedef\s+(?P<a>[^;{]+?)\s*\b(?P<A>\w+)\s*;|using\s+(?P<B>\w+)\s*=(?P<b>[^;]+);"
    r"|#define[ \t]+(?P<C>\w+)[ \t]+(?P<c>long long|pair<.*>)"
)


class CppCode(TypedCode):
    grammar = tree_sitter_cpp.language
    build_seconds = 2.5
    member_nodes = ("field_expression", "qualified_identifier")
    block_nodes = ("compound_statement",)
    loop_nodes = (*TypedCode.loop_nodes, "for_range_loop")
    function_nodes = ("function_definition", "lambda_expression")
    fixed_nodes = (
        *("template_argument_list", "array_declarator", "sizeof_expression", "decltype"),
        *("static_assert_declaration", "enum_specifier", "lambda_capture_specifier"),
    )
    opposites = "min/max ceil/floor min_element/max_element lower_bound/upper_bound front/back"
    opposites += " toupper/tolower"
    integers = ("int", "long", "longlong", "longlongint", "size_t", "int64_t", "unsignedlonglong")
    text_type = "string"
    member_types: ClassVar[dict[str, str]] = {
        "size length stoi stol stoll": "long",
        "sqrt pow ceil floor": "double",
        "substr to_string": "string",
    }
    item_methods = ("front", "back", "top", "at")
    #: The code that `switch` puts before the solution, and after it.
    prelude, entry = _PRELUDE, _ENTRY

    def is_fixed(self, node: Node) -> bool:
        """Also fixes constants, globals, `case` labels, and a `main` that is never run."""
        if node.type == "declaration":
            is_constant = re.match(r"(static|constexpr|const\s+(int|long|size_t))\b", text_of(node))
            return bool(is_constant) or not enclosing(node, *self.function_nodes)
        if node.type == "function_definition":
            return text_of(node).startswith("constexpr") or self._is_unused_main(node)
        is_label = node.parent and node.parent.type == "case_statement"
        return bool(is_label and node == parts(node.parent or node)[0]) or super().is_fixed(node)

    def _is_unused_main(self, function: Node) -> bool:
        return self.name_of(function) == "main" and bool(re.search(r"\bsolution\b", self.source))

    def name_of(self, function: Node) -> str:
        declarator = function.child_by_field_name("declarator")
        return text_of(_name_in(declarator)) if function.type != "lambda_expression" else ""

    def declarations(self) -> Iterator[Variable]:
        for node in descendants(self.root):
            for declarator in node.children_by_field_name("declarator"):
                name = _name_in(declarator)
                if node.type in _DECLARATIONS and name:
                    scope = node if node.type in _SCOPES else enclosing(node, *_SCOPES)
                    kind = self.declared_type(node, declarator)
                    yield Variable(text_of(name), kind, scope or self.root, declarator.end_byte)

    def declared_type(self, declaration: Node, declarator: Node) -> str:
        """Returns a variable's type, or "" if it is deduced, or is a pointer or a function."""
        kind = text_of(declaration.child_by_field_name("type"))
        shape = text_of(
            parts(declarator)[0] if declarator.type == "init_declarator" else declarator
        )
        if kind == "auto" or "*" in shape or ("(" in shape and "<" not in kind):
            return ""
        is_constant = any(each.type == "type_qualifier" for each in declaration.children)
        return "const " * is_constant + kind + "".join(re.findall(r"\[[^\]]*\]", shape))

    def plain_type(self, declared: str) -> str:
        bare = re.sub(r"\bconst\b|std::", "", declared)
        return "".join(re.sub(r"\w+", lambda w: self._aliases.get(w[0], w[0]), bare).split())

    @cached_property
    def _aliases(self) -> dict[str, str]:
        found = _ALIASES.finditer(self.source)
        return {e["A"] or e["B"] or e["C"]: e["a"] or e["b"] or e["c"] for e in found}

    def type_of(self, node: Node) -> str:
        if node.type == "field_expression" and text_of(parts(node)[-1]) in ("first", "second"):
            pair = re.fullmatch(r"pair<(\w+),(\w+)>", self.type_of(parts(node)[0]))
            return pair[1 if text_of(parts(node)[-1]) == "first" else 2] if pair else ""
        return super().type_of(node)

    def is_target(self, node: Node) -> bool:
        """A function may write to its arguments, and a stream to what follows `>>`."""
        call = self.call_taking(node)
        if call and node.type in ("identifier", "field_expression", "subscript_expression"):
            name, at = text_of(call.name), call.arguments.index(node)
            return name in ("swap", "tie") or (name, at) in self._references
        is_read_into = (
            self.sign_of(node.parent) == ">>" or parent_type(node) == "pointer_expression"
        )
        return is_read_into or super().is_target(node)

    @cached_property
    def _references(self) -> set[tuple[str, int]]:
        """Each function's name with the position of a parameter that it may write to."""
        return {
            (text_of(_name_in(function)), at)
            for function in self.nodes("function_declarator")
            for at, each in enumerate(parts(field(function, "parameters")))
            if "&" in text_of(each) and "const" not in text_of(each)
        }

    def traps(self) -> Iterable[Trap]:
        return traps(self)

    def watched(self) -> Watched | None:
        return watched(self)

    def edits(self) -> Iterable[Edit]:
        return common_edits(self)

    def switch(self, edits: Sequence[Edit]) -> Switch | None:
        """Each edit gets a process, as only that resets the globals and survives a crash."""
        if not (function := self.function_named("solution", "function_definition")):
            return None
        inside = descendants(field(function, "declarator"))
        if not (given := next((each for each in inside if each.type == "parameter_list"), None)):
            return None
        pointers = "*" * text_of(field(function, "declarator")).partition("(")[0].count("*")
        names = (_name_in(each.child_by_field_name("declarator")) for each in parts(given))
        entry = self.entry % {
            "returns": text_of(function.child_by_field_name("type")) + pointers,
            "parameters": text_of(given)[1:-1],
            "names": ", ".join(map(text_of, names)),
        }
        program = with_prelude(switched(self, edits), self.prelude) + entry
        return switch_of(program, edits, can_batch=False)


def _name_in(declarator: Node | None) -> Node | None:
    nodes = descendants(declarator) if declarator else ()
    return next((each for each in nodes if each.type in ("identifier", "field_identifier")), None)
