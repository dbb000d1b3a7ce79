"""What a constraint line becomes."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from judge.problems.types import ValueType

INT, FLOAT, STR, BOOL = (ValueType(scalar) for scalar in (int, float, str, bool))
#: Functions that give a number about part of the input.
MEASURES = ("len", "count", "sum", "min", "max")
#: Conditions on a list of edges.
GRAPH_FACTS = ("simple", "connected", "acyclic")


class Node(NamedTuple):
    """`op` is an operator, a function's name, or one of these:

    const   `value` itself
    index   the variable called `value`, such as i
    ref     the parameter called `value`, indexed by each of `args`
    """

    op: str
    kind: ValueType
    args: "tuple[Node, ...]" = ()
    value: Any = None

    def walk(self) -> "Iterator[Node]":
        yield self
        for arg in self.args:
            yield from arg.walk()

    def terms(self) -> "list[Node]":
        """The facts about the input that this speaks of: `xs[i]`, `len(xs)`, `k`."""
        if self.op == "ref" or self.op in MEASURES:
            return [self]
        return [term for arg in self.args for term in arg.terms()]

    def indexes(self) -> list[str]:
        return list(dict.fromkeys(node.value for node in self.walk() if node.op == "index"))

    def extents(self) -> "dict[str, Node]":
        """For each index variable, the list or text that it runs over."""
        found: dict[str, Node] = {}
        for ref in (node for node in self.walk() if node.op == "ref"):
            for depth, index in enumerate(ref.args):
                for name in index.indexes():
                    found.setdefault(name, ref._replace(args=ref.args[:depth]))
        return found

    @property
    def ref(self) -> "Node":
        """The part of the input that a term is about."""
        return self if self.op == "ref" else self.args[0]


class Condition(NamedTuple):
    """One test. `1 <= n <= 9` makes two, which both quote that line."""

    node: Node
    text: str
    line: int | None


def constant(value: Any) -> Node:
    return Node("const", ValueType(type(value)), value=value)
