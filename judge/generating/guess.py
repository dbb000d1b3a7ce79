"""Guesses bounds from a problem's cases, for whatever its constraints leave unbounded."""

import string
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby, product
from typing import Any

from judge.constraints.bounds import Bounds
from judge.constraints.evaluate import first_broken
from judge.constraints.intervals import INF, Span
from judge.constraints.keys import Key, Path, found_at
from judge.constraints.parser import parse_constraints
from judge.constraints.spelling import CLASSES, spelt, written
from judge.constraints.tree import Condition
from judge.generating.builder import holds_elements
from judge.messages.constraints import ImpossibleConstraint
from judge.problems.model import Constraint, Problem
from judge.problems.types import ValueType

_MOST_RECORD_WIDTH = 4
#: A guessed bound that is too tight grows tenfold, up to this many times.
_WIDENINGS = 18


class Guesser:
    """Adds lines until every part of the input is bounded. No guess overrides a constraint."""

    def __init__(self, problem: Problem, stated: list[Condition], bounds: Bounds) -> None:
        self._problem = problem
        self._stated = bounds
        self.lines: list[str] = []
        #: The stated and the guessed ones together.
        self.conditions, self.bounds = stated, bounds

    def complete(self) -> None:
        problem = self._problem
        guesses = problem.guesses
        if guesses is None and (not problem.constraints or problem.not_understood):
            from judge.generating.learning.learner import Learner

            guesses = list(map(Constraint, Learner(problem, self.conditions, self.bounds).learn()))
        self._take(guesses or [])
        tried: list[str] = []
        while gap := next(
            (each for each in _gaps(problem, self.bounds) if each[0] not in tried), None
        ):
            tried.append(gap[0])
            self._assume(gap)

    def _take(self, guesses: list[Constraint]) -> None:
        """Adds each guess, unless a case breaks it, or the constraints imply it or rule it out."""
        problem = self._problem
        inputs = [problem.by_name(case.arguments) for case in problem.cases if not case.forced]
        parsed = parse_constraints(problem, [*problem.constraints, *guesses])
        for text, conditions in groupby(parsed[len(self.conditions) :], lambda each: each.text):
            new = list(conditions)
            is_stated = all(self._stated.implies(each.node) for each in new)
            if not (is_stated or any(first_broken(new, given) for given in inputs)):
                with suppress(ImpossibleConstraint):
                    self.bounds = Bounds(self.conditions + new, problem)
                    self.conditions = self.conditions + new
                    self.lines.append(text)

    def _assume(self, candidates: list[str]) -> None:
        """Adds the first of the lines under which the stated bounds can still be reached.

        If there is none and a bound is needed, adds the first line that some input can meet.
        """
        is_needed = len(candidates) > 1  # A line that stands alone only gives a shape.
        possible: list[tuple[str, list[Condition], Bounds]] = []
        for line in candidates:
            conditions = self.conditions + parse_constraints(self._problem, [Constraint(line)])
            try:
                bounds = Bounds(conditions, self._problem)
            except ImpossibleConstraint:
                if is_needed and not possible and line == candidates[-1]:
                    raise
                continue
            possible.append((line, conditions, bounds))
            if not self._narrows_stated(bounds):
                break
        else:
            possible = possible[:1] if is_needed else []
        if possible:
            line, self.conditions, self.bounds = possible[-1]
            self.lines.append(line)

    def _narrows_stated(self, bounds: Bounds) -> bool:
        for key in self._stated.keys:
            stated, before, after = (each.span(key) for each in (self._stated, self.bounds, bounds))
            if key.measure in ("ref", "len") and stated.high < INF and after.high < before.high:
                return True
            if key.measure == "ref" and stated.low > -INF and after.low > before.low:
                return True
        return False


def _seen(problem: Problem, name: str, path: Path) -> list[Any]:
    """Returns the values at that place in all the cases."""
    inputs = (problem.by_name(case.arguments) for case in problem.cases)
    return [value for each in inputs for value in found_at(each, Key("ref", name, path))]


def _record_width(problem: Problem, name: str) -> int | None:
    """Returns the rows' length, if it is small and always the same, as that of edges is."""
    widths = set(map(len, _seen(problem, name, (None,))))
    is_table = problem.signature.params[name].depth == 2
    return (
        min(widths) if is_table and len(widths) == 1 and min(widths) <= _MOST_RECORD_WIDTH else None
    )


def _is_grid(values: list[Any]) -> bool:
    return all(len({*map(len, rows)}) == 1 for rows in values) and any(len(r) > 1 for r in values)


def has_text_of_unknown_form(problem: Problem, bounds: Bounds) -> bool:
    """Tells whether some text mixes sorts of character, as a formula does, and has no format."""
    for name, kind in problem.signature.params.items():
        key = Key("ref", name, (None,) * kind.depth)
        if kind.scalar is str and not (
            bounds.formats or bounds.options(key) or bounds.source_of(key)
        ):
            is_board = kind.depth == 1 and _is_grid(_seen(problem, name, ()))
            marks = set("".join(_seen(problem, name, key.path))) - set(string.ascii_letters + " ")
            if not is_board and not "".join(marks).isdecimal() and marks:
                return True
    return False


def first_gap(problem: Problem, bounds: Bounds) -> str | None:
    """Returns a line that would bound something still unbounded."""
    return next((gap[0] for gap in _gaps(problem, bounds)), None)


def _gaps(problem: Problem, bounds: Bounds) -> Iterator[list[str]]:
    """Yields, for each thing that is unbounded, lines that would bound it, from tight to wide.

    A line that stands alone only gives a shape, and can be done without.
    """
    params = problem.signature.params
    for name in bounds.sources_first(sorted(params, key=lambda name: bool(params[name].depth))):
        yield from _gaps_in(problem, bounds, name, ())


def _gaps_in(problem: Problem, bounds: Bounds, name: str, path: Path) -> Iterator[list[str]]:
    kind, key = problem.signature.params[name], Key("ref", name, path)
    term, seen = spelt(name, path, problem.signature.params), _seen(problem, name, path)
    if bounds.is_given(key) or kind == ValueType(bool, len(path)):
        return
    if not holds_elements(kind, path):
        yield from _range_gap(term, bounds.span(key), _number_range(seen))
        return
    span, lengths = bounds.span(key.length), list(map(len, seen)) or [1]
    if span.high == INF:
        if len(path) == 1 and _record_width(problem, name):
            yield [f"len({term}) == {lengths[0]}"]
        if len(path) == 1 and kind.depth == 2 and _is_grid(_seen(problem, name, ())):
            yield [f"len({term}) == len({name}[0])"]
        most = max(100 if path or holds_elements(kind, (None,)) else 1000, span.low, *lengths)
        low = "" if span.low else f"{min(1, *lengths)} <= "
        yield [f"{low}len({term}) <= {most * 10**power}" for power in range(_WIDENINGS)]
    if len(path) == kind.depth:
        if not (bounds.options(key.elements) or bounds.source_of(key.elements)):
            texts = seen + _stated_texts(problem, name)
            yield [f"chars({term}, {written(each)})" for each in _alphabets(texts)]
        return
    columns = {each.path[-1] for each in bounds.keys if each.path and key.at(each.path[-1]) == each}
    is_record = path and span.low == span.high <= max(_MOST_RECORD_WIDTH, len(columns - {None}))
    if is_record and not all(abs(end) < INF for end in bounds.span(key.elements)):
        for index in range(span.low):
            yield from _gaps_in(problem, bounds, name, (*path, index))
    else:
        yield from _gaps_in(problem, bounds, name, (*path, None))


def _stated_texts(problem: Problem, name: str) -> list[str]:
    """Returns the texts that the constraints say are in a parameter, or in one equal to it."""
    texts: list[str] = []
    for condition in parse_constraints(problem):
        for node in condition.node.walk():
            refs = [term.ref for term in node.terms() if term.ref.kind.scalar is str]
            if node.op not in ("==", "in", "count", "chars") or name not in (r.value for r in refs):
                continue
            for part in (node, *node.args):
                if part.op in ("const", "count", "chars"):
                    values = part.value if isinstance(part.value, tuple) else [part.value]
                    texts += [value for value in values if isinstance(value, str)]
                elif part.op == "ref" and part.kind.scalar is str and node.op == "==":
                    depth = problem.signature.params[part.value].depth
                    texts += _seen(problem, part.value, (None,) * depth)
    return texts


def _number_range(seen: list[Any]) -> Span:
    low, high = min(seen, default=1), max(seen, default=100)
    top = max(100, 10 ** len(str(int(max(high, -low)))))
    if len(seen) > 5 and set(seen) == {0, 1}:
        top = 1
    return Span(-top if low < 0 else int(low >= 1), top)


def _range_gap(term: str, known: Span, guessed: Span) -> Iterator[list[str]]:
    tops = [max(guessed.high, known.low) * 10**power for power in range(_WIDENINGS)]
    low = min(guessed.low, known.high)
    bottoms = [-max(guessed.high, -low) * 10**power for power in range(_WIDENINGS)]
    if known.low == -INF and known.high == INF:
        pairs = [*product((low, min(low, 0)), tops), *zip(bottoms, tops, strict=True)]
        yield [f"{bottom} <= {term} <= {top}" for bottom, top in pairs]
    elif known.low == -INF:
        yield [f"{bottom} <= {term}" for bottom in (low, min(low, 0), *bottoms)]
    elif known.high == INF:
        yield [f"{term} <= {top}" for top in tops]


def _alphabets(texts: list[str]) -> list[str]:
    """Returns the alphabet of the texts, then wider ones."""
    return [_alphabet([*texts, *list(CLASSES.values())[:count]]) for count in range(4)]


def _alphabet(texts: list[str]) -> str:
    """Returns a whole class, such as a-z, if the texts use many of its letters.

    If they use only a few, those are likely a code, such as U, D, L, R, and are returned alone.
    """
    seen = set("".join(texts)) or set(string.ascii_lowercase)
    ranges = [name for name, letters in CLASSES.items() if len(seen & set(letters)) > 6]
    others = seen.difference(*(CLASSES[name] for name in ranges))
    return "-" * ("-" in others) + "".join(sorted(others - {"-"})) + "".join(ranges)
