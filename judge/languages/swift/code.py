"""A parsed Swift source: its tokens, the parts that an edit can replace, and its variables.

tree-sitter-swift finds statements reliably, but groups operators wrongly: it reads `a + b[i]` as
`(a + b)[i]`. So edits go by tokens, and an operation is used only if it cannot have been misread.
"""

import re
from collections.abc import Iterator
from functools import cached_property

import tree_sitter_swift
from tree_sitter import Node

from judge.languages.repairs.code import Code, Operation, Variable, enclosing, parent_type
from judge.languages.syntax import ancestors, descendants, parts, text_of

_CONDITIONAL = ("if_statement", "guard_statement", "while_statement", "repeat_while_statement")
_SIMPLE = ("assignment", "call_expression", "control_transfer_statement")
_SCOPES = ("statements", "function_declaration", "lambda_literal", "class_body", "source_file")
_INNERMOST_BRACKETS = re.compile(r"\([^()\[\]{}]*\)|\[[^()\[\]{}]*\]|\{[^()\[\]{}]*\}")
#: What `outline` leaves of each kind of brackets.
_OUTLINES = {"(": "○", "[": "□", "{": "◇"}
_COUNTING = re.compile(r"\.\.[.<]|^stride\(from: *-?\d+,|\.indices$")
_COLLECTIONS = {
    r"(Set[(<])": "Set",
    r"Dictionary[(<]|\[[\w\s\"]*:": "Dictionary",
    r"(\[Int\]\(|Array\(repeating: *-?\d+,|\[-?\d+[,\]])": "[Int]",
    r"Array\(repeating: *(\[Int\]\(|Array\(repeating: *-?\d+,)": "[[Int]]",
}


class SwiftCode(Code):
    grammar = tree_sitter_swift.language
    binary_nodes = ("multiplicative_expression", "equality_expression")
    loop_nodes = ("for_statement", "while_statement", "repeat_while_statement")

    def operation(self, node: Node | None) -> Operation | None:
        found = super().operation(node)
        if not found or found.node.type == "equality_expression":
            return found
        is_cut_short = parent_type(found.node) in ("call_expression", "navigation_expression")
        is_product = re.fullmatch(r"[\w\s.!*/%○□]+", outline(text_of(found.node)))
        return found if is_product and not is_cut_short else None

    @cached_property
    def hosts(self) -> list[Node]:
        """The nodes that an edit may replace as a whole, each with a changed copy of itself.

        They are the simple statements, conditions and values of its functions, outside any closure.
        """
        blocks = (each for each in self.nodes("statements") if _is_directly_in_a_function(each))
        return [host for block in blocks for each in parts(block) for host in _hosts_in(each)]

    def declarations(self) -> Iterator[Variable]:
        """Gives a type only where it is declared, or plain from the first value."""
        known: dict[str, str] = {}
        for name in descendants(self.root):
            if name.type == "simple_identifier" and (variable := _declared(name, known)):
                known[variable.name] = variable.type
                yield variable

    def type_of(self, name: Node) -> str:
        variable = self.visible_at(name).get(text_of(name))
        return variable.type if variable else ""


def tokens(node: Node) -> list[Node]:
    """Returns the leaves under a node. A string is one, and comments are left out."""
    if not node.children or node.type.endswith("string_literal"):
        return [node]
    return [token for child in node.children if not child.is_extra for token in tokens(child)]


def outline(text: str) -> str:
    """Returns an expression with one sign in place of each outermost pair of brackets."""
    count = 1
    while count:
        text, count = _INNERMOST_BRACKETS.subn(lambda found: _OUTLINES[found[0][0]], text)
    return text


def is_statement(host: Node) -> bool:
    """Tells whether a host is a statement, rather than an expression whose value is used."""
    return parent_type(host) == "statements" and not is_implicit_return(host)


def is_implicit_return(node: Node) -> bool:
    block = node.parent
    if not (block and block.parent and block.parent.parent) or len(parts(block)) > 1:
        return False
    has_answer = any(each.type == "->" for each in block.parent.parent.children)
    return block.parent.type == "function_body" and has_answer and not _starts_with_return(node)


def _starts_with_return(node: Node) -> bool:
    return bool(re.match(r"return\b", text_of(node)))


def _is_directly_in_a_function(block: Node) -> bool:
    outer = {each.type for each in ancestors(block)}
    nearest = enclosing(block, "function_declaration", "class_body", "init_declaration")
    is_in_a_value = any(
        each.type.endswith("_statement") and parent_type(each) not in ("statements", "if_statement")
        for each in ancestors(block)
    )
    is_in_a_function = nearest is not None and nearest.type == "function_declaration"
    return is_in_a_function and not is_in_a_value and "lambda_literal" not in outer


def _hosts_in(statement: Node) -> list[Node]:
    if statement.type in _CONDITIONAL:
        conditions = statement.children_by_field_name("condition")
        found = [each for each in conditions if _is_a_whole_condition(each)]
        last = parts(statement)[-1]
        return found + (_hosts_in(last) if last.type == "if_statement" else [])
    if statement.type == "property_declaration":
        values = statement.children_by_field_name("value")
        return [each for each in values if not each.type.endswith("_statement")]
    if statement.type == "for_statement":
        return statement.children_by_field_name("collection")
    is_expression = is_implicit_return(statement) and statement.type.endswith("expression")
    return [statement] if statement.type in _SIMPLE or is_expression else []


def _is_a_whole_condition(node: Node) -> bool:
    """Tells whether it is a plain condition: not in `if let` or `if case`, nor a bare `true`."""
    is_first = text_of(node.prev_sibling) in ("if", "guard", "while", ",")
    is_last = text_of(node.next_sibling) in ("{", "else", ",", "")
    return node.is_named and is_first and is_last and text_of(node).strip("() ") != "true"


def _declared(name: Node, known: dict[str, str]) -> Variable | None:
    """Returns the variable that a name declares, if it does."""
    holder = next(each for each in ancestors(name) if each.type != "pattern")
    scope = enclosing(name, *_SCOPES) or holder
    if holder.type in ("parameter", "lambda_parameter"):
        declared = re.search(r":\s*(?:inout\s)?(.*)", text_of(holder))
        kind = _plain(declared[1]) if declared else ""
        is_label = name.next_sibling and name.next_sibling.type == "simple_identifier"
        return None if is_label else Variable(text_of(name), kind, scope, holder.end_byte)
    if text_of(name.prev_sibling) in ("let", "var"):  # As in `if let`.
        return Variable(
            text_of(name), "", scope if "guard" in holder.type else holder, name.end_byte
        )
    if not (name.parent and name.parent.type == "pattern") or text_of(name) == "_":
        return None
    is_alone = name.parent.parent == holder
    if holder.type == "for_statement" and (walked := holder.child_by_field_name("collection")):
        may_be_other = re.search(r'[\["]|\d\.\d|Int64', text_of(walked))
        is_counter = is_alone and _COUNTING.search(text_of(walked)) and not may_be_other
        return Variable(text_of(name), "Int" if is_counter else "", holder, walked.end_byte)
    if holder.type != "property_declaration" or not is_alone:
        return Variable(text_of(name), "", scope, name.end_byte)
    return _stored(name, scope, known)


def _stored(name: Node, scope: Node, known: dict[str, str]) -> Variable:
    """Returns the variable of `var name: Type = value`, where either of those may be missing."""
    last, kind, has_value = name.parent or name, "", False
    while (following := last.next_sibling) and following.type != ",":
        if following.type == "type_annotation":
            kind = _plain(text_of(following)[1:])
        elif last.type == "=":
            kind, has_value = kind or _type_of_value(text_of(following), known), True
        last = following
    return Variable(text_of(name), kind, scope, last.end_byte, has_value)


def _plain(declared: str) -> str:
    text = "".join(declared.split())
    return "Dictionary" if re.match(r"\[\w+:|Dictionary<", text) else re.sub("^Set<.*", "Set", text)


def _type_of_value(value: str, known: dict[str, str]) -> str:
    """Swift mixes no types in arithmetic, so one term that is an Int makes the whole one."""
    shape = outline(value)
    if re.fullmatch(r"(?:Set|Dictionary|Array)(?:<.*>)?○|□○?", shape):
        return next((kind for start, kind in _COLLECTIONS.items() if re.match(start, value)), "")
    if not re.fullmatch(r"[\w\s.!+\-*/%○□◇]+", shape) or ".." in shape:
        return ""
    terms = [each.strip() for each in re.split(r"[-+*/%]", shape) if each.strip()]
    types = [_type_of_term(each, known) for each in terms]
    if "Int" in types or all(map(str.isdigit, terms)):
        return "Int"
    return types[0] if len(types) == 1 else ""


def _type_of_term(term: str, known: dict[str, str]) -> str:
    if term.endswith(".count") or term in ("Int.max", "Int.min"):
        return "Int"
    kind, depth = known.get(term.rstrip("□"), ""), term.count("□")
    return kind[depth : len(kind) - depth] if kind.startswith("[" * depth) else ""
