"""Reads constraint lines. Python's parser finds their shape; only the forms below are accepted."""

import ast
import math
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from judge.constraints.evaluate import OPERATIONS
from judge.constraints.spelling import alphabet, as_python
from judge.constraints.tree import (
    BOOL,
    FLOAT,
    GRAPH_FACTS,
    INT,
    MEASURES,
    STR,
    Condition,
    Node,
    constant,
    variable,
)
from judge.messages import constraints as said
from judge.messages.errors import InputError
from judge.messages.formats import MisusedFormat
from judge.problems.model import Constraint, Problem
from judge.problems.types import ValueType

if TYPE_CHECKING:
    from judge.constraints.declared_formats import DeclaredFormats

MOST_LENGTH = 500

_FUNCTIONS = (*MEASURES, "abs", "chars", "format", "distinct", "sorted", "subset", *GRAPH_FACTS)
_OPERATORS: dict[type, str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//"},
    **{ast.Mod: "%", ast.Pow: "**", ast.Eq: "==", ast.NotEq: "!=", ast.In: "in"},
    **{ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.NotIn: "not in"},
}


def parse_constraints(problem: Problem, lines: list[Constraint] | None = None) -> list[Condition]:
    """Returns the conditions in these lines, or else in the problem's own."""
    conditions, parser = [], _Parser(problem.signature.params)
    for text, line in problem.constraints if lines is None else lines:
        try:
            nodes = parser.line(text)
        except InputError as error:
            raise said.UnreadableConstraint(text, error).at(problem.path, line) from error
        conditions += [Condition(node, text, line) for node in nodes]
    return conditions


def _is_number(node: Node) -> bool:
    return node.kind in (INT, FLOAT)


class _Parser:
    def __init__(self, params: dict[str, ValueType]) -> None:
        self._params = params

    @cached_property
    def _formats(self) -> "DeclaredFormats":
        from judge.constraints.declared_formats import DeclaredFormats  # Most problems have none.

        return DeclaredFormats(self._params)

    def line(self, text: str) -> list[Node]:
        if len(text) > MOST_LENGTH:
            raise said.ConstraintTooLong(MOST_LENGTH)
        try:
            nodes = self._whole_line(as_python(text, list(self._params)))
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise said.NotAComparison from None
        ranging = {name for node in nodes for name in node.extents()}
        kept = []
        for node in nodes:
            extents = node.extents()
            loose = [name for name in node.indexes() if name not in extents]
            # In `0 <= i < xs[i]`, the first half says nothing about the elements.
            is_about_elements = any(term.ref.args for term in node.terms())
            for name in loose:
                if name not in ranging or is_about_elements:
                    raise self._unknown(name)
            if len(set(extents.values())) < len(extents):
                raise said.TwoIndexes
            if not loose:
                kept.append(node)
        return kept

    def _unknown(self, name: str) -> InputError:
        return said.NoSuchParameter(name, list(self._params)).suggesting(name, self._params)

    def _whole_line(self, tree: ast.expr) -> list[Node]:
        match tree:
            case ast.Call(ast.Name("format"), [subject, ast.Constant(str(spelling))], []):
                return [self._formats.declare(self._ref(subject), spelling, ast.unparse(subject))]
        return self._conditions(tree)

    def _conditions(self, tree: ast.expr) -> list[Node]:
        match tree:
            case ast.BoolOp(ast.And(), parts):
                return [node for part in parts for node in self._conditions(part)]
            case ast.BoolOp(ast.Or(), parts):
                options = (Node("and", BOOL, tuple(self._conditions(part))) for part in parts)
                return [Node("or", BOOL, tuple(options))]
            case ast.Compare(first, operators, rest):
                return [
                    self._comparison(_OPERATORS.get(type(operator), ""), *pair)
                    for operator, pair in zip(operators, pairwise([first, *rest]), strict=True)
                ]
            case ast.Call(ast.Name("chars"), [subject, ast.Constant(str(letters))], []) if letters:
                ref = self._ref(subject)
                if ref.kind.scalar is not str:
                    raise said.CharsNeedsText(str(ref.kind))
                if len(ref.args) > self._params[ref.value].depth:  # It is one character already.
                    return [Node("in", BOOL, (ref, constant(tuple(alphabet(letters)))))]
                return [Node("chars", BOOL, (ref,), alphabet(letters))]
            case ast.Call(ast.Name("distinct" | "sorted" as name), [ast.Attribute() as field], []):
                return [_of_a_field(name, self._value(field))]
            case ast.Call(ast.Name("distinct" | "sorted" as name), [subject], []):
                return [self._whole_list(name, self._ref(subject))]
            case ast.Call(ast.Name("subset"), [part, whole], []):
                return _subset(self._ref(part), self._ref(whole))
            case ast.Call(ast.Name(name), [edges, *rest], []) if name in GRAPH_FACTS:
                return _graph_fact(name, self._ref(edges), *map(self._value, rest))
        self._value(tree)
        raise said.NotAComparison

    def _whole_list(self, name: str, ref: Node) -> Node:
        if ref.kind.depth or (ref.kind == STR and (not ref.args or ref.args[-1].op == "index")):
            return Node(name, BOOL, (ref,))
        if len(ref.args) >= 2 and ref.args[-1].op == "const" and ref.args[-2].op == "index":
            rows = ref._replace(args=ref.args[:-2], kind=ref.kind.in_list.in_list)
            return Node(name, BOOL, (rows,), ref.args[-1].value)  # One column of the rows.
        raise said.NeedsAList(name)

    def _comparison(self, op: str, left_tree: ast.expr, right_tree: ast.expr) -> Node:
        left = self._value(left_tree)
        if op in ("in", "not in"):
            right = self._options(right_tree)
            kinds = [right.kind.element] if right.op != "const" else map(_kind_of, right.value)
        else:
            right = self._value(right_tree)
            kinds = [right.kind]
        for kind in kinds:
            if not op or not (kind == left.kind or (_is_number(left) and kind in (INT, FLOAT))):
                raise said.UnlikeTypes(str(left.kind), str(kind))
        if op in (">", ">="):
            return Node(op.replace(">", "<"), BOOL, (right, left))
        return Node(op, BOOL, (left, right))

    def _options(self, tree: ast.expr) -> Node:
        match tree:
            case ast.List(items) | ast.Tuple(items) | ast.Set(items):
                nodes = list(map(self._value, items))
                if nodes and all(node.op == "const" for node in nodes):
                    return constant(tuple(dict.fromkeys(node.value for node in nodes)))
            case ast.Constant(str(letters)) if letters:
                return constant(tuple(alphabet(letters)))
            case ast.Name() | ast.Subscript() if (ref := self._ref(tree)).kind.depth:
                return ref
        raise said.InNeedsValues

    def _value(self, tree: ast.expr) -> Node:
        match tree:
            case ast.Constant(float(number)) if math.isinf(number):
                raise said.NumberOutOfRange
            case ast.Constant(float(number)) if number.is_integer():
                return constant(int(number))
            case ast.Constant(int() | float() | str() as value):
                return constant(value)
            case ast.Name("true" | "false" as word) if word not in self._params:
                return constant(word == "true")
            case ast.Name(name) if name not in self._params:
                return variable(name)
            case ast.Name() | ast.Subscript():
                return self._ref(tree)
            case ast.Attribute(subject, name):
                return self._formats.field(self._ref(subject), name, ast.unparse(subject))
            case ast.UnaryOp(ast.USub(), operand):
                return _arithmetic("-", constant(0), self._value(operand))
            case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
                return _arithmetic(
                    _OPERATORS[type(operator)], self._value(left), self._value(right)
                )
            case ast.Call(ast.Name(name), arguments, []):
                return self._call(name, arguments)
        raise said.NoMeaning(ast.unparse(tree))

    def _call(self, name: str, arguments: list[ast.expr]) -> Node:
        match name, arguments:
            case "abs", [only]:
                return _arithmetic("abs", self._value(only))
            case "min" | "max", [one, other]:
                op = "lesser" if name == "min" else "greater"
                return _arithmetic(op, self._value(one), self._value(other))
            case "len", [only] if (ref := self._ref(only)).kind.depth or ref.kind == STR:
                return _length(ref)
            case "sum" | "min" | "max", [only]:
                ref = self._ref(only)
                if ref.kind.depth and ref.kind.scalar in (int, float):
                    return Node(name, ValueType(ref.kind.scalar), (ref,))
            case "count", [subject, counted]:
                ref, item = self._ref(subject), self._value(counted)
                is_whole = ref.kind.depth or ref.kind == STR
                if is_whole and item.op == "const" and item.kind.scalar is ref.kind.scalar:
                    return Node(name, INT, (ref,), item.value)
        if name == "format":
            raise MisusedFormat
        if name in _FUNCTIONS:
            raise said.MisusedFunction(name)
        raise said.NoSuchFunction(name, list(_FUNCTIONS)).suggesting(name, _FUNCTIONS)

    def _ref(self, tree: ast.expr) -> Node:
        match tree:
            case ast.Name(name):
                if name not in self._params:
                    raise self._unknown(name)
                if self._params[name].scalar is None:
                    raise said.UnknownType(name)
                return Node("ref", self._params[name], value=name)
            case ast.Subscript(subject, position):
                ref, index = self._ref(subject), self._value(position)
                if (ref.kind.depth or ref.kind == STR) and index.kind == INT:
                    return Node("ref", ref.kind.element, (*ref.args, index), ref.value)
                raise said.NotAnElement(ast.unparse(tree))
        raise said.NotPartOfInput(ast.unparse(tree))


def _length(ref: Node) -> Node:
    return Node("len", INT, (ref,))


def _of_a_field(name: str, field: Node) -> Node:
    """Returns the distinct() or the sorted() of `xs[i].name`."""
    text = field.ref
    if not text.args or text.args[-1].op != "index":
        raise said.NeedsAList(name)
    texts = text._replace(args=text.args[:-1], kind=text.kind.in_list)
    return Node(f"{name} field", BOOL, (texts,), field.value)


def _subset(part: Node, whole: Node) -> list[Node]:
    if part.kind != whole.kind or not part.kind.depth or part.args or whole.args or part == whole:
        raise said.SubsetNeedsLists
    return [Node("<=", BOOL, (_length(part), _length(whole))), Node("subset", BOOL, (part, whole))]


def _graph_fact(name: str, edges: Node, *nodes: Node) -> list[Node]:
    kinds = [edges.kind, *(each.kind for each in nodes)]
    if edges.args or kinds != [ValueType(int, 2), *[INT] * (name == "connected")]:
        raise said.MisusedGraphFunction(name)
    most_nodes = _arithmetic("+", _length(edges), constant(1))
    implied = [Node("<=", BOOL, (count, most_nodes)) for count in nodes]
    return [*implied, Node(name, BOOL, (edges, *nodes))]


def _kind_of(value: Any) -> ValueType:
    return ValueType(type(value))


def _arithmetic(op: str, *args: Node) -> Node:
    if not all(map(_is_number, args)):
        raise said.NotNumbers
    if all(arg.op == "const" for arg in args):
        try:
            number = OPERATIONS[op](*(arg.value for arg in args))
        except ArithmeticError:
            raise said.NumberOutOfRange from None
        if abs(number) == math.inf:
            raise said.NumberOutOfRange
        return constant(number)
    return Node(op, FLOAT if op == "/" or FLOAT in (arg.kind for arg in args) else INT, args)
