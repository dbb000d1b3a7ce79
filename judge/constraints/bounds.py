"""What the conditions allow each length, number and character to be."""

from copy import copy
from functools import cache
from itertools import chain
from typing import Any, NamedTuple

from judge.constraints.intervals import INF, ContradictionError, Narrower, Span
from judge.constraints.tree import MEASURES, STR, Condition, Node
from judge.problems.errors import (
    OldInputError,
    excerpt,
)
from judge.problems.model import Problem

#: Cycles such as a < b < a narrow by one each round. Generating inputs finds those out.
_MOST_ROUNDS = 12

#: None stands for every index.
Path = tuple[int | None, ...]


class Key(NamedTuple):
    """`len(grid[i])` is Key("len", "grid", (None,)), and `xs[0]` is Key("ref", "xs", (0,))."""

    measure: str
    param: str
    path: Path = ()
    counted: Any = None

    def covers(self, other: "Key") -> bool:
        if self._replace(path=other.path) != other or len(self.path) != len(other.path):
            return False
        return all(
            mine in (None, theirs) for mine, theirs in zip(self.path, other.path, strict=True)
        )

    @property
    def elements(self) -> "Key":
        return Key("ref", self.param, (*self.path, None))


@cache
def key_of(term: Node) -> Key:
    path = tuple(index.value if index.op == "const" else None for index in term.ref.args)
    return Key(term.op, term.ref.value, path, term.value if term.op == "count" else None)


@cache
def _is_general(term: Node) -> bool:
    """Whether a term stands for all that its key does. `xs[i + 1]` and `grid[i][i]` do not."""
    return [index.value for index in term.ref.args if index.op != "const"] == term.ref.indexes()


class Bounds:
    def __init__(self, conditions: list[Condition], problem: Problem) -> None:
        """Raises an InputError if it can see that no input meets the conditions."""
        self._spans: dict[Key, Span] = {}
        self._options: dict[Key, tuple[Any, ...]] = {}
        self._merged: dict[Key, tuple[Any, ...] | None] = {}
        self._conditions = conditions
        self._extents: dict[str, Node] = {}
        self._changed = False
        #: The keys that the conditions mention, and for each, those that cover it.
        self.keys = list(dict.fromkeys(key_of(t) for each in conditions for t in each.node.terms()))
        self._covering: dict[Key, list[Key]] = {}
        #: For each `subset(part, whole)`, the whole by its part.
        self._wholes = {
            each.node.args[0].value: each.node.args[1].value
            for each in conditions
            if each.node.op == "subset"
        }
        self._is_whole = {
            name: kind.scalar is not float for name, kind in problem.signature.params.items()
        }
        try:
            for condition in conditions:
                self._current = condition
                self._note_options(condition.node)
            self._settle()
        except ContradictionError:
            text, line = self._current.text, self._current.line
            cause = f"no input can meet {excerpt(text, 80)} along with the other constraints"
            raise OldInputError(cause, "Correct their bounds.", problem.path, line) from None
        self._conditions = [each for each in conditions if _can_narrow_later(each.node)]

    def span(self, key: Key) -> Span:
        if key not in self._covering:
            self._covering[key] = [key, *(each for each in self.keys if self._covers(each, key))]
        span = Span(0) if key.measure in ("len", "count") else Span()
        for each in self._covering[key]:
            if each in self._spans:
                span = span.meet(self._spans[each])
        return span

    def options(self, key: Key) -> tuple[Any, ...] | None:
        """The values allowed, simplest first, if they are listed."""
        if key not in self._merged:
            lists = [values for each, values in self._options.items() if self._covers(each, key)]
            shared = (each for each in chain(*lists[:1]) if all(each in other for other in lists))
            self._merged[key] = tuple(shared) if lists else None
        return self._merged[key]

    def narrowed(self, key: Key, span: Span) -> "Bounds":
        """Raises a ContradictionError if that leaves nothing possible."""
        bounds = copy(self)
        bounds._spans = dict(self._spans)
        bounds._restrict(key, span)
        if bounds._changed:
            bounds._settle()
        return bounds

    def _covers(self, stated: Key, key: Key) -> bool:
        """What holds for every element of a list holds for those of its subset."""
        if key.path and stated.param == self._wholes.get(key.param) and stated.path[:1] == (None,):
            key = key._replace(param=stated.param)
        return stated.covers(key)

    def _note_options(self, node: Node) -> None:
        if node.op not in ("chars", "in", "==") or node.args[0].op != "ref":
            return
        ref, key = node.args[0], key_of(node.args[0])
        if node.op == "chars":
            key = key._replace(path=key.path + (None,) * ref.kind.depth).elements
            values = node.value
        elif node.args[1].op == "const" and (node.op == "in" or ref.kind == STR):
            values = node.args[1].value if node.op == "in" else [node.args[1].value]
        else:
            return
        if _is_general(ref):
            earlier = self._options.get(key, values)
            self._options[key] = tuple(value for value in earlier if value in values)
            self._merged.clear()
            if not self.options(key):
                raise ContradictionError

    def _settle(self) -> None:
        narrower = Narrower(self._known, self._learn)
        for _ in range(_MOST_ROUNDS):
            self._changed = False
            for condition in self._conditions:
                self._current, node = condition, condition.node
                self._extents = _extents(node)
                narrower.apply(node)
                self._follow_implications(node)
            if not self._changed:
                return

    def _known(self, term: Node) -> Span:
        if term.op != "index":
            return self.span(key_of(term))
        length = self.span(key_of(self._extents[term.value])._replace(measure="len"))
        return Span(0, max(0, length.high - 1))

    def _learn(self, term: Node, span: Span) -> None:
        if _is_general(term):
            self._restrict(key_of(term), span)

    def _restrict(self, key: Key, wanted: Span) -> None:
        current = self.span(key)
        span = current.meet(wanted)
        if span.low > span.high:
            raise ContradictionError
        if span != current:
            self._spans[key] = span
            self._changed = True

    def _follow_implications(self, node: Node) -> None:
        """What a fact about a whole list says of its length and its elements."""
        if node.op == "distinct":
            whole = key_of(node.ref)
            column = () if node.value is None else (node.value,)
            each = whole._replace(path=(*whole.path, None, *column))
            options, (low, high) = self.options(each), self.span(each)
            if options or self._is_whole[each.param]:
                most = len(options) if options else high - low + 1
                self._restrict(whole._replace(measure="len"), Span(high=most))
        for term in _aggregates(node):
            self._follow_aggregate(key_of(term))

    def _follow_aggregate(self, key: Key) -> None:
        length = key._replace(measure="len", counted=None)
        total, each = self.span(key), self.span(key.elements)
        if key.measure == "count":
            self._restrict(length, Span(low=total.low))
        elif key.measure != "sum":
            self._restrict(key, each)
            limit = Span(low=total.low) if key.measure == "min" else Span(high=total.high)
            self._restrict(key.elements, limit)
        elif each.low >= 0:
            self._restrict(key.elements, Span(high=total.high))
            if each.low > 0 and total.high < INF:
                self._restrict(length, Span(high=int(total.high // each.low)))


_extents = cache(Node.extents)


@cache
def _aggregates(node: Node) -> list[Node]:
    """count, sum, min and max of a flat list or text, where the condition must hold outright."""
    return [
        term
        for term in (node.terms() if node.op != "or" else [])
        if term.op in MEASURES[1:] and term.ref.kind.depth + (term.ref.kind.scalar is str) == 1
    ]


def _can_narrow_later(node: Node) -> bool:
    """A plain bound on one term has said all that it can after the first pass."""
    ops = {arg.op for arg in node.args}
    return not (node.op in ("<", "<=") and ops in ({"const", "ref"}, {"const", "len"}))
