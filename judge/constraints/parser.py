"""Reads constraint lines. Python's parser finds their shape; only the forms below are accepted."""

import ast
import re
import unicodedata
import warnings
from itertools import pairwise
from typing import Any

from judge.constraints.evaluate import OPERATIONS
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
)
from judge.problems.errors import (
    OldInputError,
    did_you_mean,
    excerpt,
)
from judge.problems.model import Constraint, Problem
from judge.problems.types import ValueType

MOST_LENGTH = 500

_FUNCTIONS = (*MEASURES, "abs", "chars", "distinct", "sorted", "subset", *GRAPH_FACTS)
_OPERATORS: dict[type, str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//"},
    **{ast.Mod: "%", ast.Pow: "**", ast.Eq: "==", ast.NotEq: "!=", ast.In: "in"},
    **{ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.NotIn: "not in"},
}
_SYMBOLS = str.maketrans(
    {"≤": "<=", "≦": "<=", "≥": ">=", "≧": ">=", "≠": "!=", "×": "*", "−": "-", "^": "**"}
)
_QUOTED_OR_LISTED = re.compile(r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\bin\s*[\[({][^\])}]*)""")
_EXAMPLE = "Write it like `1 <= len(xs) <= 100`, `0 <= xs[i] <= n` or `distinct(xs)`."


class _RefusedError(Exception):
    """Its arguments are a cause and a remedy."""


def parse_constraints(problem: Problem, lines: list[Constraint] | None = None) -> list[Condition]:
    conditions = []
    for text, line in problem.constraints if lines is None else lines:
        try:
            nodes = _Parser(problem.signature.params).line(text)
        except _RefusedError as error:
            cause = f"cannot read the constraint {excerpt(text, 80)}: {error.args[0]}"
            raise OldInputError(cause, error.args[1], problem.path, line) from error
        conditions += [Condition(node, text, line) for node in nodes]
    return conditions


def _as_python(text: str) -> str:
    """The page's own signs: `≤`, `10^9`, `10⁹`, `100,000`, a single `=`."""
    parts = _QUOTED_OR_LISTED.split(text)
    for index in range(0, len(parts), 2):
        part = re.sub("[⁰¹²³⁴-⁹]+", r"^\g<0>", parts[index])
        part = unicodedata.normalize("NFKC", part).translate(_SYMBOLS)
        part = re.sub(r"(?<=\d),(?=\d{3}\b)", "", part)
        parts[index] = re.sub(r"(?<![<>=!])=(?!=)", "==", part)
    return "".join(parts).strip()


def alphabet(spelling: str) -> str:
    """`a-z`, `A-Z`, `0-9` and parts of them are ranges. Any other dash is itself."""

    def spelt_out(found: re.Match[str]) -> str:
        return "".join(map(chr, range(ord(found[0][0]), ord(found[0][2]) + 1))) or found[0]

    return "".join(
        dict.fromkeys(re.sub("[a-z]-[a-z]|[A-Z]-[A-Z]|[0-9]-[0-9]", spelt_out, spelling))
    )


def _is_number(node: Node) -> bool:
    return node.kind in (INT, FLOAT)


class _Parser:
    def __init__(self, params: dict[str, ValueType]) -> None:
        self._params = params

    def line(self, text: str) -> list[Node]:
        if len(text) > MOST_LENGTH:
            raise _RefusedError(f"it is longer than {MOST_LENGTH} characters", "Split it.")
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                nodes = self._conditions(ast.parse(_as_python(text), mode="eval").body)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise _RefusedError("it is not a comparison", _EXAMPLE) from None
        indexed = [node for node in nodes if node.indexes()]
        ranging = {name for node in indexed for name in node.extents()}
        for node in indexed:
            for name in set(node.indexes()) - ranging:
                raise self._unknown(name)
            extents = list(node.extents().values())
            if len(set(extents)) < len(extents):
                raise _RefusedError("two indexes run over one list", "Use distinct() or sorted().")
        # In `0 <= i < xs[i]`, the first half says nothing about the input.
        return [
            node for node in nodes if node not in indexed or {*node.indexes()} <= {*node.extents()}
        ]

    def _unknown(self, name: str) -> _RefusedError:
        remedy = did_you_mean(name, self._params, f"The parameters are: {', '.join(self._params)}.")
        return _RefusedError(f"there is no parameter called `{name}`", remedy)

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
                    raise _RefusedError(f"chars() needs text, not {ref.kind}", _EXAMPLE)
                if len(ref.args) > self._params[ref.value].depth:  # It is one character already.
                    return [Node("in", BOOL, (ref, constant(tuple(alphabet(letters)))))]
                return [Node("chars", BOOL, (ref,), alphabet(letters))]
            case ast.Call(ast.Name("distinct" | "sorted" as name), [subject], []):
                return [self._whole_list(name, self._ref(subject))]
            case ast.Call(ast.Name("subset"), [part, whole], []):
                return _subset(self._ref(part), self._ref(whole))
            case ast.Call(ast.Name(name), [edges, *rest], []) if name in GRAPH_FACTS:
                return _graph_fact(name, self._ref(edges), *map(self._value, rest))
        self._value(tree)
        raise _RefusedError("it is not a comparison", _EXAMPLE)

    def _whole_list(self, name: str, ref: Node) -> Node:
        if ref.kind.depth or (ref.kind == STR and (not ref.args or ref.args[-1].op == "index")):
            return Node(name, BOOL, (ref,))
        if len(ref.args) >= 2 and ref.args[-1].op == "const" and ref.args[-2].op == "index":
            rows = ref._replace(args=ref.args[:-2], kind=ref.kind.in_list.in_list)
            return Node(name, BOOL, (rows,), ref.args[-1].value)  # One column of the rows.
        raise _RefusedError(f"{name}() needs a list", f"Write {name}(xs) or {name}(rows[i][0]).")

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
                remedy = "For a list or a text, use len(xs) or xs[i]."
                raise _RefusedError(f"it compares {left.kind} with {kind}", remedy)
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
        raise _RefusedError("`in` needs a list of values", "Write it like `x in [1, 2]`.")

    def _value(self, tree: ast.expr) -> Node:
        match tree:
            case ast.Constant(float(number)) if number.is_integer():
                return constant(int(number))
            case ast.Constant(int() | float() | str() as value):
                return constant(value)
            case ast.Name("true" | "false" as word):
                return constant(word == "true")
            case ast.Name(name) if name not in self._params:
                return Node("index", INT, value=name)
            case ast.Name() | ast.Subscript():
                return self._ref(tree)
            case ast.UnaryOp(ast.USub(), operand):
                return _arithmetic("-", constant(0), self._value(operand))
            case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
                return _arithmetic(
                    _OPERATORS[type(operator)], self._value(left), self._value(right)
                )
            case ast.Call(ast.Name(name), arguments, []):
                return self._call(name, arguments)
        raise _RefusedError(f"{excerpt(ast.unparse(tree))} has no meaning here", _EXAMPLE)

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
        if name in _FUNCTIONS:
            forms = 'len(xs), count(xs, 0), sum(xs), max(xs), chars(s, "a-z"), distinct(xs)'
            raise _RefusedError(f"{name}() cannot be used like this", f"The forms are {forms}.")
        remedy = did_you_mean(name, _FUNCTIONS, f"The functions are: {', '.join(_FUNCTIONS)}.")
        raise _RefusedError(f"there is no function called `{name}`", remedy)

    def _ref(self, tree: ast.expr) -> Node:
        match tree:
            case ast.Name(name):
                if name not in self._params:
                    raise self._unknown(name)
                if self._params[name].scalar is None:
                    raise _RefusedError(f"the type of `{name}` is unknown", "Give it in `params`.")
                return Node("ref", self._params[name], value=name)
            case ast.Subscript(subject, position):
                ref, index = self._ref(subject), self._value(position)
                if (ref.kind.depth or ref.kind == STR) and index.kind == INT:
                    return Node("ref", ref.kind.element, (*ref.args, index), ref.value)
                raise _RefusedError(f"{excerpt(ast.unparse(tree))} is not an element", _EXAMPLE)
        raise _RefusedError(f"{excerpt(ast.unparse(tree))} is not part of the input", _EXAMPLE)


def _length(ref: Node) -> Node:
    return Node("len", INT, (ref,))


def _subset(part: Node, whole: Node) -> list[Node]:
    if part.kind != whole.kind or not part.kind.depth or part.args or whole.args or part == whole:
        raise _RefusedError("subset() needs two lists of one type", "Write subset(some, xs).")
    return [Node("<=", BOOL, (_length(part), _length(whole))), Node("subset", BOOL, (part, whole))]


def _graph_fact(name: str, edges: Node, *nodes: Node) -> list[Node]:
    kinds = [edges.kind, *(each.kind for each in nodes)]
    if edges.args or kinds != [ValueType(int, 2), *[INT] * (name == "connected")]:
        remedy = "Write simple(edges), acyclic(edges) or connected(edges, n)."
        raise _RefusedError(f"{name}() cannot be used like this", remedy)
    most_nodes = _arithmetic("+", _length(edges), constant(1))
    implied = [Node("<=", BOOL, (count, most_nodes)) for count in nodes]
    return [*implied, Node(name, BOOL, (edges, *nodes))]


def _kind_of(value: Any) -> ValueType:
    return ValueType(type(value))


def _arithmetic(op: str, *args: Node) -> Node:
    if not all(map(_is_number, args)):
        raise _RefusedError("only numbers can be calculated with", "Use len(xs) or xs[i].")
    if all(arg.op == "const" for arg in args):
        try:
            return constant(OPERATIONS[op](*(arg.value for arg in args)))
        except ArithmeticError:
            raise _RefusedError("a number in it is out of range", "Correct it.") from None
    return Node(op, FLOAT if op == "/" or FLOAT in (arg.kind for arg in args) else INT, args)
