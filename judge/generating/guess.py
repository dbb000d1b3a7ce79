"""Constraint lines guessed from a problem's cases, for whatever its own leave open."""

import json
import string
from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import Any

from judge.constraints.bounds import Bounds
from judge.constraints.evaluate import flatten
from judge.constraints.intervals import INF, Span
from judge.constraints.keys import Key, Path
from judge.generating.builder import holds_elements
from judge.problems.model import Problem
from judge.problems.types import ValueType

_MOST_RECORD_WIDTH = 4
_CLASSES = {"a-z": string.ascii_lowercase, "A-Z": string.ascii_uppercase, "0-9": string.digits}


def _spelt(name: str, path: Path, taken: Any) -> str:
    letters = [letter for letter in "ijkpqrtuvw" if letter not in taken]
    return name + "".join(f"[{letters[n] if at is None else at}]" for n, at in enumerate(path))


def _seen(problem: Problem, name: str, path: Path) -> list[Any]:
    values = [problem.by_name(case.arguments)[name] for case in problem.cases]
    for index in path:
        values = (
            flatten(values, 2) if index is None else [v[index] for v in values if index < len(v)]
        )
    return values


def _record_width(problem: Problem, name: str) -> int | None:
    """Rows of one small length throughout are records, such as edges, and not a grid."""
    widths = set(map(len, _seen(problem, name, (None,))))
    is_table = problem.signature.params[name].depth == 2
    return (
        min(widths) if is_table and len(widths) == 1 and min(widths) <= _MOST_RECORD_WIDTH else None
    )


def structure(problem: Problem) -> list[str]:
    """What all the cases have in common, for a problem that states no constraints."""
    params, lines = problem.signature.params, []
    measures: dict[str, list[Any]] = {}
    for name, kind in params.items():
        values, each = _seen(problem, name, ()), _spelt(name, (None,), params)
        if holds_elements(kind, ()):
            measures[f"len({name})"] = list(map(len, values))
        if kind == ValueType(int, 1) and sum(max(0, len(value) - 1) for value in values) >= 6:
            is_sorted = all(a <= b for value in values for a, b in pairwise(value))
            lines += [f"sorted({name})"] * (is_sorted and len(values) > 1)
        if holds_elements(kind, (None,)) and _is_grid(values) and not _record_width(problem, name):
            lines.append(f"len({each}) == len({name}[0])")
            measures[f"len({name}[0])"] = [len(value[0]) for value in values]
            lines += _single_characters(name, kind, values)
    numbers = {name: _seen(problem, name, ()) for name in params if params[name] == ValueType(int)}
    lines += [
        f"{a} == {b}"
        for a, b in combinations(measures, 2)
        if measures[a] == measures[b] and _may_pair(a, b, measures[a])
    ]
    for name, values in numbers.items():
        lines += _ties(name, values, measures)[:1]
    return lines


def _is_grid(values: list[Any]) -> bool:
    return all(len({*map(len, rows)}) == 1 for rows in values) and any(len(r) > 1 for r in values)


def _may_pair(one: str, other: str, lengths: list[int]) -> bool:
    """A square grid takes two sizes to believe. Parallel lists take only one."""
    return len(set(lengths)) > 1 or "[" not in one + other


def _single_characters(name: str, kind: ValueType, grids: list[Any]) -> list[str]:
    if kind != ValueType(str, 1) or len(grids) < 2:
        return []
    texts = ["".join(grid) for grid in grids]
    once = [char for char in sorted(set(texts[0])) if all(text.count(char) == 1 for text in texts)]
    return [f"count({name}, {json.dumps(char, ensure_ascii=False)}) == 1" for char in once]


def _ties(name: str, values: list[int], measures: dict[str, list[Any]]) -> list[str]:
    equal = [f"{term} == {name}" for term, lengths in measures.items() if lengths == values]
    within = [
        f"{name} <= {term}"
        for term, lengths in measures.items()
        if all(0 < value <= length for value, length in zip(values, lengths, strict=True))
    ]
    return equal + within


def first_gap(problem: Problem, bounds: Bounds, assumed: list[str]) -> str | None:
    """A line that bounds something still unbounded. One at a time, as each may bound others."""
    params = problem.signature.params
    ordered = sorted(params, key=lambda name: bool(params[name].depth))
    lines = (line for name in ordered for line in _gaps(problem, bounds, name, ()))
    return next((line for line in lines if line not in assumed), None)


def _gaps(problem: Problem, bounds: Bounds, name: str, path: Path) -> Iterator[str]:
    kind, key = problem.signature.params[name], Key("ref", name, path)
    term, seen = _spelt(name, path, problem.signature.params), _seen(problem, name, path)
    if bounds.options(key) or kind == ValueType(bool, len(path)):
        return
    if not holds_elements(kind, path):
        yield from _range_gap(term, bounds.span(key), _number_range(seen))
        return
    span, lengths = bounds.span(key._replace(measure="len")), list(map(len, seen)) or [1]
    if span.high == INF:
        if len(path) == 1 and _record_width(problem, name):
            yield f"len({term}) == {lengths[0]}"
        if len(path) == 1 and kind.depth == 2 and _is_grid(_seen(problem, name, ())):
            yield f"len({term}) == len({name}[0])"
        most = 100 if path or holds_elements(kind, (None,)) else 1000
        low = "" if span.low else f"{min(1, *lengths)} <= "
        yield f"{low}len({term}) <= {max(most, span.low, *lengths)}"
    if len(path) == kind.depth:
        if not bounds.options(key.elements):
            yield f"chars({term}, {json.dumps(_alphabet(seen), ensure_ascii=False)})"
        return
    is_record = path and span.low == span.high <= _MOST_RECORD_WIDTH
    if is_record and not all(abs(end) < INF for end in bounds.span(key.elements)):
        for index in range(span.low):
            yield from _gaps(problem, bounds, name, (*path, index))
    else:
        yield from _gaps(problem, bounds, name, (*path, None))


def _number_range(seen: list[Any]) -> Span:
    low, high = min(seen, default=1), max(seen, default=100)
    top = max(100, 10 ** len(str(int(max(high, -low)))))
    if len(seen) > 5 and set(seen) == {0, 1}:
        top = 1
    return Span(-top if low < 0 else int(low >= 1), top)


def _range_gap(term: str, known: Span, guessed: Span) -> Iterator[str]:
    if known.low == -INF and known.high == INF:
        yield f"{guessed.low} <= {term} <= {guessed.high}"
    elif known.low == -INF:
        yield f"{min(guessed.low, known.high)} <= {term}"
    elif known.high == INF:
        yield f"{term} <= {max(guessed.high, known.low)}"


def _alphabet(texts: list[str]) -> str:
    """Many letters of a class suggest the whole class. A few suggest a code, such as U, D, L, R."""
    seen = set("".join(texts)) or set(string.ascii_lowercase)
    ranges = [name for name, letters in _CLASSES.items() if len(seen & set(letters)) > 6]
    others = seen.difference(*(_CLASSES[name] for name in ranges))
    return "-" * ("-" in others) + "".join(sorted(others - {"-"})) + "".join(ranges)
