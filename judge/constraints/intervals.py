"""Interval reasoning: given what is known of a condition's terms, what can each of them be?

Each step may leave an interval too wide, and never too narrow.
"""

import math
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import reduce
from typing import Any, NamedTuple

from judge.constraints.evaluate import OPERATIONS
from judge.constraints.tree import FLOAT, INT, MEASURES, Node

INF = math.inf


class Span(NamedTuple):
    low: Any = -INF
    high: Any = INF

    def meet(self, other: "Span") -> "Span":
        return Span(max(self.low, other.low), min(self.high, other.high))

    def join(self, other: "Span") -> "Span":
        return Span(min(self.low, other.low), max(self.high, other.high))

    def whole(self) -> "Span":
        """Returns the span of the whole numbers in it."""
        low, high = self
        return Span(
            low if low == -INF else math.ceil(low), high if high == INF else math.floor(high)
        )

    def clamp(self, number: Any) -> Any:
        return max(self.low, min(self.high, number))


class ContradictionError(Exception):
    """No values can meet the condition."""


def _plus(one: Any, other: Any) -> Any:
    """Adds. Python cannot add infinity to an integer that is too large for a float."""
    return one if abs(one) == INF else other if abs(other) == INF else one + other


def _times(one: Any, other: Any) -> Any:
    if 0 in (one, other):
        return 0
    if INF in (abs(one), abs(other)):
        return INF if (one > 0) == (other > 0) else -INF
    return one * other


def _over(one: Any, other: Any) -> Any:
    if abs(one) == INF or not other:
        return _times(INF, one)
    return 0 if other == INF else Fraction(one) / Fraction(other)


def _corners(combine: Callable[[Any, Any], Any], one: Span, other: Span) -> Span:
    values = [combine(a, b) for a in one for b in other]
    return Span(min(values), max(values))


def _power(base: Any, exponent: Any) -> Any:
    try:
        return OPERATIONS["**"](base, exponent)
    except (OverflowError, ValueError):
        return INF


def calculate(op: str, one: Span, other: Span) -> Span:
    """Returns what the result can be, given what the operands can be."""
    match op:
        case "+":
            return Span(_plus(one.low, other.low), _plus(one.high, other.high))
        case "-":
            return Span(_plus(one.low, -other.high), _plus(one.high, -other.low))
        case "*":
            return _corners(_times, one, other)
        case "/" if other.low > 0:
            return _corners(_over, one, other)
        case "//" if other.low > 0:
            return Span(
                *(x if abs(x) == INF else math.floor(x) for x in _corners(_over, one, other))
            )
        case "%" if other.low > 0:
            is_known = one.low == one.high and other.low == other.high
            return Span(*[one.low % other.low] * 2) if is_known else Span(0, other.high)
        case "**" if one.low >= 1 and other.low >= 0:
            low, high = _corners(_power, one, other)
            return Span(1 if low == INF else low, high)
        case "lesser" | "greater":
            return Span(*map(OPERATIONS[op], one, other))
        case "abs":
            return Span(max(0, one.low, -one.high), max(-one.low, one.high))
    return Span()


def _operands(op: str, result: Span, one: Span, other: Span) -> tuple[Span, Span]:
    """Returns what the operands must be for the result to lie in its span."""
    match op:
        case "+":
            return calculate("-", result, other), calculate("-", result, one)
        case "-":
            return calculate("+", result, other), calculate("-", one, result)
        case "*":
            return calculate("/", result, other), calculate("/", result, one)
        case "/" if other.low > 0:
            return calculate("*", result, other), Span()
        case "//" if other.low > 0:
            return calculate("*", Span(result.low, result.high + 1), other), Span()
        case "%" if result.low == result.high and other.low == other.high > 0:
            low, high = one
            low += 0 if low == -INF else (result.low - low) % other.low
            high -= 0 if high == INF else (high - result.low) % other.low
            return Span(low, high), Span()
        case "lesser":
            return Span(low=result.low), Span(low=result.low)
        case "greater":
            return Span(high=result.high), Span(high=result.high)
        case "abs":
            return Span(-result.high, result.high), Span()
        case "**" if other == (2, 2) and result.high < INF:
            root = math.isqrt(math.ceil(max(result.high, 0))) + 1
            return Span(-root, root), Span()
    return Span(), Span()


def _without(span: Span, other: Span) -> Span:
    """Returns a span of whole numbers less `other`, if that is one number at either end of it."""
    if other.low != other.high:
        return span
    return Span(span.low + (span.low == other.low), span.high - (span.high == other.low))


class Narrower:
    """Narrows the spans of a condition's terms. `known` returns a term's span so far."""

    def __init__(self, known: Callable[[Node], Span], learn: Callable[[Node, Span], None]) -> None:
        self._known = known
        self._learn = learn

    def apply(self, condition: Node) -> None:
        """Calls `learn` with each term that the condition narrows, and its new span."""
        with suppress(OverflowError):  # A float met a huge integer, and nothing is learnt.
            if condition.op == "or":
                self._apply_either(condition)
            else:
                self._apply_comparison(condition)

    def _apply_either(self, condition: Node) -> None:
        """Narrows each term to what at least one branch allows."""
        terms, allowed = condition.terms(), []
        for branch in condition.branches:
            with suppress(ContradictionError):
                allowed.append(self._spans_under(branch, terms))
        if not allowed:
            raise ContradictionError
        for term, spans in zip(terms, zip(*allowed, strict=True), strict=True):
            if term.kind in (INT, FLOAT):
                self._require(term, reduce(Span.join, spans))

    def _spans_under(self, branch: tuple[Node, ...], terms: list[Node]) -> list[Span]:
        """Returns what each term can be if the branch holds. Under `i == 0`, xs[i] is xs[0]."""
        pins = {
            part.args[0]: part.args[1]
            for part in branch
            if part.op == "==" and (part.args[0].op, part.args[1].op) == ("index", "const")
        }
        learnt: dict[Node, Span] = {}

        def known(term: Node) -> Span:
            return learnt.get(term) or self._known(term)

        for part in branch:
            Narrower(known, learnt.__setitem__).apply(part.replacing(pins))
        return [known(term.replacing(pins)) for term in terms]

    def _apply_comparison(self, condition: Node) -> None:
        if condition.op not in ("<", "<=", "==", "!=", "in"):
            return
        left, right = condition.args
        if left.kind not in (INT, FLOAT):
            return
        if condition.op == "in":
            if right.op == "const":
                self._require(left, Span(min(right.value), max(right.value)))
            else:
                self._require(left, self._known(right.elements))
            return
        one, other = self._span(left), self._span(right)
        are_whole = left.kind == right.kind == INT
        if condition.op == "==":
            self._require(left, other)
            self._require(right, one)
        elif condition.op != "!=":
            gap = int(condition.op == "<" and are_whole)
            self._require(left, Span(high=other.high - gap))
            self._require(right, Span(low=one.low + gap))
        elif are_whole:
            self._require(left, _without(one, other))
            self._require(right, _without(other, one))

    def _span(self, node: Node) -> Span:
        if node.op == "const":
            return Span(node.value, node.value)
        if node.op in ("ref", "index", *MEASURES):
            return self._known(node)
        return calculate(node.op, self._span(node.args[0]), self._span(node.args[-1]))

    def _require(self, node: Node, wanted: Span) -> None:
        current = self._span(node)
        span = current.meet(wanted.whole() if node.kind == INT else wanted)
        if span.low > span.high or INF in (span.low, -span.high):
            raise ContradictionError
        if span == current or node.op == "index":
            return
        if node.op == "ref" or node.op in MEASURES:
            self._learn(node, span)
            return
        spans = self._span(node.args[0]), self._span(node.args[-1])
        for arg, needed in zip(node.args, _operands(node.op, span, *spans), strict=False):
            self._require(arg, needed)
