"""Works out the range or the values that the constraints allow for each part of an input."""

import math
from collections.abc import Iterable, Iterator
from copy import copy
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING, Any

from judge.constraints.choices import Choice, choices_in
from judge.constraints.intervals import INF, ContradictionError, Narrower, Span, calculate
from judge.constraints.keys import Key, is_general, key_of
from judge.constraints.neighbours import least_step
from judge.constraints.tree import MEASURES, STR, Condition, Node
from judge.messages.constraints import ImpossibleConstraint
from judge.problems.model import Problem

if TYPE_CHECKING:
    from judge.constraints.formats.format import Format

#: A cycle such as a < b < a only narrows by one each round, so stop. Generating then fails on it.
_MOST_ROUNDS = 12
#: The different rows or words are counted only if they are no longer than this.
_LONGEST_COUNTED = 12


class Bounds:
    def __init__(self, conditions: list[Condition], problem: Problem) -> None:
        """Raises an InputError if it can see that no input meets the conditions."""
        self._spans: dict[Key, Span] = {}
        self._options: dict[Key, tuple[Any, ...]] = {}
        self._merged: dict[Key, tuple[Any, ...] | None] = {}
        self._conditions = conditions
        self._params = problem.signature.params
        #: For `calls[i] in names` and the like: the parts that are taken from another parameter.
        self.copied_parts: list[Choice] = []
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
        #: Each format() condition, by the text that it is about.
        self.formats = {key_of(c.node.ref): c.node for c in conditions if c.node.op == "format"}
        try:  # `_current` is the condition being applied, which a contradiction is blamed on.
            for self._current in conditions:
                self._note_choices(self._current.node)
            self._propagate()
            for self._current in conditions:
                self._limit_to_different_items(self._current.node)
            self._propagate()
        except ContradictionError:
            _, text, line = self._current
            raise ImpossibleConstraint(text).at(problem.path, line) from None
        self._conditions = [each for each in conditions if _can_narrow_later(each.node)]

    def span(self, key: Key) -> Span:
        """Returns the least and the greatest that a number or a length can be."""
        if key not in self._covering:
            self._covering[key] = [key, *(each for each in self.keys if self._covers(each, key))]
        span = Span(0) if key.measure in ("len", "count") else Span()
        for each in self._covering[key]:
            if each in self._spans:
                span = span.meet(self._spans[each])
        return span

    def options(self, key: Key) -> tuple[Any, ...] | None:
        """Returns the values allowed, simplest first, if they are listed."""
        if key not in self._merged:
            lists = [values for each, values in self._options.items() if self._covers(each, key)]
            shared = (each for each in chain(*lists[:1]) if all(each in other for other in lists))
            self._merged[key] = tuple(shared) if lists else None
        return self._merged[key]

    def source_of(self, key: Key) -> Choice | None:
        """Returns where a part is taken from, if it is taken from another parameter."""
        return next((each for each in self.copied_parts if each.key.covers(key)), None)

    def format_condition(self, key: Key) -> Node | None:
        """Returns the condition that gives a text its format, if it has one."""
        return next((node for each, node in self.formats.items() if each.covers(key)), None)

    def format_of(self, key: Key) -> "Format | None":
        node = self.format_condition(key)
        return node.value if node else None

    def is_given(self, key: Key) -> bool:
        """Returns whether a part's values are listed, copied, or set by a format."""
        return bool(self.options(key) or self.source_of(key) or self.format_of(key))

    def source_params(self, param: str) -> list[str]:
        """Returns the parameters that this one takes parts from, even indirectly."""
        direct = [
            key.param for each in self.copied_parts if each.key.param == param for key in each.lists
        ]
        own = (node for key, node in self.formats.items() if key.param == param)
        direct += [source.ref.value for node in own for source in node.args[1:]]
        return [name for source in direct for name in (*self.source_params(source), source)]

    def sources_first(self, params: Iterable[str]) -> list[str]:
        """Returns the parameters in order, but each after any that it takes parts from."""
        wholes = {part: [whole] for part, whole in self._wholes.items()}
        firsts = (each for name in params for each in (*wholes.get(name, ()), name))
        return list(
            dict.fromkeys(each for name in firsts for each in (*self.source_params(name), name))
        )

    def implies(self, node: Node) -> bool:
        """Tells whether a condition is a plain bound on one term, which already holds."""
        if _can_narrow_later(node) or any(each.kind.scalar is str for each in node.args):
            return False
        low, high = (
            Span(each.value, each.value) if each.op == "const" else self.span(key_of(each))
            for each in node.args
        )
        return bool(low.high < high.low or (node.op == "<=" and low.high == high.low))

    def narrowed(self, key: Key, span: Span) -> "Bounds":
        """Returns a copy with the key kept within the span, or raises a ContradictionError."""
        bounds = copy(self)
        bounds._spans = dict(self._spans)
        bounds._restrict(key, span)
        if bounds._changed:
            bounds._propagate()
        return bounds

    def _covers(self, stated: Key, key: Key) -> bool:
        """Like `Key.covers`, but what holds for a list's elements holds for its subset's too."""
        if key.path and stated.param == self._wholes.get(key.param) and stated.path[:1] == (None,):
            key = key._replace(param=stated.param)
        return stated.covers(key)

    def _note_choices(self, node: Node) -> None:
        for choice in choices_in(node):
            key, values, lists = choice
            if lists:
                source_params = [
                    name for each in lists for name in (each.param, *self.source_params(each.param))
                ]
                if key.param not in source_params:  # In a cycle, one side must come first.
                    self.copied_parts.append(choice)
            elif node.op != "==" or node.args[0].kind == STR:  # A span holds a single number.
                earlier = self._options.get(key, values)
                self._options[key] = tuple(value for value in earlier if value in values)
                self._merged.clear()
                if not self.options(key):
                    raise ContradictionError

    def _propagate(self) -> None:
        narrower = Narrower(self._known, self._record)
        for _ in range(_MOST_ROUNDS):
            self._changed = False
            for condition in self._conditions:
                self._current, node = condition, condition.node
                if not _skips_elements(node):
                    narrower.apply(node)
                if node.op == "distinct":
                    self._limit_length(key_of(node.ref), self._variety(_item_key(node)))
                for term in _aggregates(node):
                    self._follow_aggregate(term)
            if not self._changed:
                return

    def _known(self, term: Node) -> Span:
        """Returns a term's span so far. An index variable stays within the list it runs over."""
        if term.op != "index":
            return self.span(key_of(term))
        length = self.span(key_of(_extents(self._current.node)[term.value]).length)
        return Span(0, max(0, length.high - 1))

    def _record(self, term: Node, span: Span) -> None:
        if is_general(term):
            self._restrict(key_of(term), span)

    def _restrict(self, key: Key, wanted: Span) -> None:
        current = self.span(key)
        span = current.meet(wanted)
        if span.low > span.high:
            raise ContradictionError
        if span != current:
            self._spans[key] = span
            self._changed = True

    def _limit_length(self, whole: Key, most: Any) -> None:
        self._restrict(whole.length, Span(high=most))

    def _variety(self, key: Key) -> Any:
        """Returns how many different values a number or a character can have, or infinity."""
        options, span = self.options(key), self.span(key)
        if options:
            return len(options)
        is_whole = self._params[key.param].scalar is int
        return calculate("-", span, span).high + 1 if is_whole else INF

    def _limit_to_different_items(self, node: Node) -> None:
        """Keeps a list no longer than the number of different rows, words or edges."""
        if node.op == "simple":
            self._limit_length(key_of(node.ref), self._pairs(key_of(node.ref).elements))
        elif node.op == "distinct" and node.value is None:
            self._limit_length(key_of(node.ref), self._sequences(key_of(node.ref).elements))
        elif found := least_step(node):
            key, step = found
            if (width := calculate("-", self.span(key), self.span(key)).high) < INF:
                self._limit_length(
                    Key("ref", key.param), min(width // step + 1, self._variety(key))
                )

    def _pairs(self, row: Key) -> Any:
        """Returns how many unordered pairs of different numbers can start a row, or infinity."""
        ends = self.span(row.at(0)).join(self.span(row.at(1)))
        gap = calculate("-", ends, ends).high
        return (
            INF
            if gap == INF or self._params[row.param].scalar is not int
            else math.comb(gap + 1, 2)
        )

    def _sequences(self, row: Key) -> Any:
        """Returns how many different rows or words there can be, or infinity."""
        low, high = self.span(row.length)
        varieties = [self._variety(row.at(index)) for index in range(min(high, _LONGEST_COUNTED))]
        if high > _LONGEST_COUNTED or INF in varieties:
            return INF
        count = sum(math.prod(varieties[:length]) for length in range(low, high + 1))
        for node in (each.node for each in self._conditions if low == high == 2):
            ends = {key_of(arg) for arg in node.args if arg.op == "ref"}
            if (
                node.op in ("<", "!=")
                and ends == {row.at(0), row.at(1)}
                and not _skips_elements(node)
            ):
                count = min(count, self._pairs(row) * (1 if node.op == "<" else 2))
        return count

    def _follow_aggregate(self, term: Node) -> None:
        """Narrows a count, sum, min or max from its list's bounds, and the other way round."""
        key, depth = key_of(term), term.ref.kind.depth
        is_flat = depth + (term.ref.kind.scalar is str) == 1
        elements = key.at(*[None] * depth)
        total, each, length = self.span(key), self.span(elements), self.span(key.length)
        if key.measure == "count":
            if is_flat:
                self._restrict(key.length, Span(low=total.low))
                self._restrict(key, Span(high=length.high))
        elif key.measure != "sum":
            self._restrict(key, each)
            limit = Span(low=total.low) if key.measure == "min" else Span(high=total.high)
            self._restrict(elements, limit)
        else:
            if each.low >= 0:
                self._restrict(elements, Span(high=total.high))
            if is_flat:
                self._restrict(key, calculate("*", length, each))
                self._restrict(key.length, calculate("/", total, each).whole())


_extents = cache(Node.extents)


def _item_key(distinct: Node) -> Key:
    """Returns the key of what a distinct() compares: the elements, or one column of them."""
    return key_of(distinct.ref).at(None, *([] if distinct.value is None else [distinct.value]))


def _indexes(node: Node) -> Iterator[Node]:
    return (index for ref in node.walk() if ref.op == "ref" for index in ref.args)


@cache
def _skips_elements(node: Node) -> bool:
    """Returns whether the condition skips some elements: `xs[i] < xs[i + 1]` skips the last."""
    return any(index.op != "index" and index.indexes() for index in _indexes(node))


@cache
def _aggregates(node: Node) -> list[Node]:
    """Returns each count, sum, min and max in a condition, unless that is an `or`."""
    terms = node.terms() if node.op != "or" else []
    return [term for term in terms if term.op in MEASURES[1:] and is_general(term)]


def _can_narrow_later(node: Node) -> bool:
    """Returns False for a plain bound on one term, since applying it again adds nothing."""
    ops = {arg.op for arg in node.args}
    return not (node.op in ("<", "<=") and ops in ({"const", "ref"}, {"const", "len"}))
