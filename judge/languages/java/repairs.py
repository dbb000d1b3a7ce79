"""Proposes changes to a Java solution."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

import tree_sitter_java
from tree_sitter import Node

from judge.languages.java.traps import traps, watched
from judge.languages.repairs.code import Variable, enclosing, field
from judge.languages.repairs.edits import common_edits
from judge.languages.repairs.model import Edit, Switch, Trap, Watched
from judge.languages.repairs.switching import switch_of, switched
from judge.languages.repairs.typed_code import TypedCode
from judge.languages.syntax import parts, text_of

#: It is a class of its own, so that the solution's fields are set once the edit is chosen.
_SWITCH = """
class JudgeSwitch {
    static int edit, steps;
    static final java.io.PrintStream out =
            new java.io.PrintStream(java.io.OutputStream.nullOutputStream());

    static void step() { if (--steps < 0) throw new IllegalStateException(); }

    public Object solution(int judgeEdit, int judgeSteps, %(parameters)s) throws Exception {
        JudgeSwitch.edit = judgeEdit;
        JudgeSwitch.steps = judgeSteps;
        try {
            return new %(owner)s().judge_solution(%(names)s);
        } catch (VirtualMachineError judgeError) {  // It would end the batch.
            throw new IllegalStateException();
        }
    }
}
"""
_SCOPES = ("block", "for_statement", "class_body", "constructor_body", "switch_block")


class JavaCode(TypedCode):
    grammar = tree_sitter_java.language
    build_seconds = 1.0
    call_nodes = ("method_invocation",)
    member_nodes = ("field_access",)
    index_nodes = ("array_access",)
    number_nodes = ("decimal_integer_literal", "decimal_floating_point_literal")
    loop_nodes = (*TypedCode.loop_nodes, "enhanced_for_statement")
    function_nodes = ("method_declaration", "constructor_declaration", "lambda_expression")
    fixed_nodes = ("import_declaration", "switch_label", "modifiers", "enum_declaration")
    opposites = "min/max ceil/floor pollFirst/pollLast peekFirst/peekLast addFirst/addLast"
    opposites += " indexOf/lastIndexOf toUpperCase/toLowerCase startsWith/endsWith"
    changing_methods = ("add", "remove", "set", "clear", "put")
    text_type = "String"
    member_types: ClassVar[dict[str, str]] = {
        "length size indexOf lastIndexOf parseInt compareTo": "int",
        "parseLong": "long",
        "sqrt pow ceil floor parseDouble": "double",
        "charAt": "char",
        "substring toString trim toUpperCase toLowerCase replace replaceAll join repeat": "String",
        "split": "String[]",
        "toCharArray": "char[]",
    }
    item_methods = (
        *("get", "getOrDefault", "getValue", "getFirst", "getLast", "pop", "poll", "peek"),
        *("peekFirst", "peekLast", "pollFirst", "pollLast"),
    )

    def declarations(self) -> Iterator[Variable]:
        for node in self.nodes("formal_parameter", "enhanced_for_statement"):
            owner = node if node.type in self.loop_nodes else enclosing(node, *self.function_nodes)
            word = field(node, "name")
            yield Variable(text_of(word), _declared(node, node), owner or node, word.end_byte)
        for node in self.nodes("variable_declarator"):
            scope = enclosing(node, *_SCOPES) or self.root
            name, kind = text_of(field(node, "name")), _declared(node.parent or node, node)
            if scope.type == "class_body":
                yield Variable(name, kind, scope, scope.start_byte)
            else:
                has_value = bool(node.child_by_field_name("value"))
                yield Variable(name, kind, scope, node.end_byte, has_value)

    def substitutes(self, use: Node) -> list[str]:
        """A variable that is never assigned to may be final, or be used by a lambda."""
        return self.assignable(use, super().substitutes(use))

    def traps(self) -> Iterable[Trap]:
        return traps(self)

    def watched(self) -> Watched | None:
        return watched(self)

    def edits(self) -> Iterable[Edit]:
        return common_edits(self)

    def switch(self, edits: Sequence[Edit]) -> Switch | None:
        method = self.function_named("solution", "method_declaration")
        if not (method and (owner := enclosing(method, "class_declaration"))):
            return None
        parameters = parts(field(method, "parameters"))
        entry = _SWITCH % {
            "parameters": ", ".join(map(text_of, parameters)),
            "names": ", ".join(map(self.name_of, parameters)),
            "owner": self.name_of(owner),
        }
        source = switched(self, edits, "JudgeSwitch.").replace("System.out", "JudgeSwitch.out")
        return switch_of(source + entry, edits)


def _declared(declaration: Node, declarator: Node) -> str:
    """Returns a variable's type, with any brackets that follow its name."""
    kind = text_of(declaration.child_by_field_name("type"))
    return "" if kind == "var" else kind + text_of(declarator.child_by_field_name("dimensions"))
