"""The statements that can be made about a function's arguments and its right answer."""

import operator
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, combinations, pairwise, product
from math import isqrt
from typing import Any

from judge.diagnose.clues.statements import Statement, Term, has_repeats
from judge.messages import conditions as say
from judge.messages.base import Message, Verbatim
from judge.messages.columns import clip
from judge.messages.integers import integer_text
from judge.messages.values import start_of
from judge.problems.model import Case, Problem
from judge.problems.size import cells
from judge.problems.types import ValueType

_RELATIONS = {"=": operator.eq, "<": operator.lt, ">": operator.gt}
_RELATIONS |= {"≤": operator.le, "≥": operator.ge, "≠": operator.ne}
_PATTERNS = {
    say.HasDoubleSpace: "  ",
    say.HasSpaceAtAnEnd: "^ | $",
    say.HasCapital: "[A-Z]",
    say.HasDigit: r"\d",
    say.HasLeadingZero: r"(?<![\d:.-])0\d",
    say.HasDoubleLetter: r"(\S)\1",
}
_MEASURES: list[tuple[Callable[[Message], Message], Callable[[list[int]], int]]] = [
    (say.LargestOf, lambda xs: max(xs, default=0)),
    (say.SmallestOf, lambda xs: min(xs, default=0)),
    (say.SumOf, sum),
]
_MOST_FIELDS, _MOST_CHARACTERS = 6, 8
#: The most columns that a value takes in a statement.
_ROOM = 40
_INT_LIMIT = 2**31


def value_statements(problem: Problem, failed: Case) -> Iterator[Statement]:
    """Yields statements, simplest first. Those about a value take it from the failing case."""
    terms = [
        (Term(Verbatim(f"`{name}`"), partial(_argument, at)), kind)
        for at, (name, kind) in enumerate(problem.signature.params.items())
    ]
    answer = Term(say.TheAnswer(), lambda case: case.expected), problem.signature.returns
    integers = [term for term, kind in [*terms, answer] if kind == ValueType(int)]
    lengths = [
        term.derived(say.LengthOf(term.name), len) for term, kind in terms if _is_sized(kind)
    ]
    if cells(value := failed.expected) <= 1 or isinstance(value, str):
        yield answer[0].such_that(say.Compares, partial(operator.eq, value), "=", _written(value))
    for term in [*(each for each in integers if each is not answer[0]), *lengths]:
        if -1 <= (value := term.value_in(failed)) <= 3:
            yield term.such_that(say.Compares, partial(operator.eq, value), "=", value)
    for term in integers:
        yield from _about_a_number(term)
    lists = [term for term, kind in terms if kind == ValueType(int, 1)]
    yield from _comparisons(integers, lengths, lists)
    for term, kind in terms:
        if kind.depth + (kind.scalar is str) == 2:
            yield from _about_shape(term, problem.cases)
    for term in lengths:
        yield from _about_parity(term)
    for term, kind in [*terms, answer]:
        yield from _about_contents(term, kind, failed)
    yield from _about_two_parameters(terms, failed)


def _argument(position: int, case: Case) -> Any:
    return case.arguments[position]


def _is_sized(kind: ValueType) -> bool:
    return kind.depth > 0 or kind.scalar is str


def _written(value: Any) -> str:
    return clip(start_of(value, _ROOM), _ROOM)


def _about_parity(term: Term) -> Iterator[Statement]:
    yield term.such_that(say.IsOdd, lambda n: n % 2)
    yield term.such_that(say.IsEven, lambda n: n % 2 == 0)


def _about_a_number(term: Term) -> Iterator[Statement]:
    yield term.such_that(say.Compares, lambda n: n < 0, "<", 0)
    yield from _about_parity(term)
    yield term.such_that(say.IsASquare, lambda n: n >= 0 and isqrt(n) ** 2 == n)
    yield term.such_that(say.IsAPowerOfTwo, lambda n: n > 0 and n.bit_count() == 1)
    yield term.such_that(say.HasDigitZero, lambda n: "0" in integer_text(n))
    yield _past_32_bits(term)


def _past_32_bits(term: Term) -> Statement:
    found = term.such_that(say.IsPast32Bits, lambda n: abs(n) >= _INT_LIMIT)
    return found._replace(is_about_size=True)


def _about_contents(term: Term, kind: ValueType, failed: Case) -> Iterator[Statement]:
    if kind.scalar is str and kind.depth == 0:
        yield from _about_a_text(term, failed)
    elif kind.depth == 1:
        yield from _about_a_list(term, kind.scalar, failed)
    elif kind.depth == 2:
        yield from _about_rows(term, kind.scalar, failed)


def _about_a_text(term: Term, failed: Case) -> Iterator[Statement]:
    text = term.value_in(failed)
    for char in text[:1]:
        yield term.such_that(say.StartsWith, lambda s: s[:1] == text[0], _written(char))
        yield term.such_that(say.EndsWith, lambda s: s[-1:] == text[-1], _written(text[-1]))
    yield term.such_that(say.IsAllAlike, lambda s: len(set(s)) == 1)
    yield term.such_that(say.HasRepeats, has_repeats)
    yield from _about_characters(term.derived(term.name, lambda s: [s]), failed)


def _about_characters(texts: Term, failed: Case) -> Iterator[Statement]:
    for char in list(dict.fromkeys("".join(texts.value_in(failed))))[:_MOST_CHARACTERS]:
        yield texts.such_that(say.Contains, partial(_any_matches, re.escape(char)), _written(char))
    for said, pattern in _PATTERNS.items():
        yield texts.such_that(said, partial(_any_matches, pattern))


def _any_matches(pattern: str, texts: list[str]) -> bool:
    return any(map(re.compile(pattern).search, texts))


def _about_a_list(term: Term, scalar: type | None, failed: Case) -> Iterator[Statement]:
    yield term.such_that(say.IsAllAlike, lambda xs: len(set(xs)) == 1)
    yield term.such_that(say.HasRepeats, has_repeats)
    yield term.such_that(say.HasEqualNeighbours, lambda xs: any(a == b for a, b in pairwise(xs)))
    yield term.such_that(say.IsNotSorted, lambda xs: xs != sorted(xs))
    yield term.such_that(say.IsSorted, lambda xs: xs == sorted(xs))
    yield term.such_that(say.IsSortedDownward, lambda xs: xs == sorted(xs, reverse=True))
    yield term.such_that(say.HasNoRepeats, lambda xs: not has_repeats(xs))
    if scalar is str:
        yield from _about_characters(term, failed)
        for at in range(min([len(each.split()) for each in term.value_in(failed)] or [0])):
            words = term.derived(say.Word(term.name, at + 1), partial(_words, at))
            yield words.such_that(say.HasRepeats, has_repeats)
        yield term.such_that(say.HasAPrefix, _has_a_prefix)
        yield term.such_that(say.HasUnequalLengths, lambda xs: len(set(map(len, xs))) > 1)
    elif scalar is int:
        yield from _about_numbers(term)
        total = term.derived(say.SumOf(term.name), sum)
        yield from [*_about_parity(total), _past_32_bits(total)]
        yield term.such_that(say.HasTiedLargest, lambda xs: xs and xs.count(max(xs)) > 1)
        yield term.such_that(say.HasTiedSmallest, lambda xs: xs and xs.count(min(xs)) > 1)
        yield term.such_that(say.StartsWithLargest, lambda xs: xs and xs[0] == max(xs))
        yield term.such_that(say.EndsWithLargest, lambda xs: xs and xs[-1] == max(xs))


def _words(at: int, texts: list[str]) -> list[str]:
    return _column(at, [each.split() for each in texts])


def _about_numbers(term: Term) -> Iterator[Statement]:
    yield term.such_that(say.Contains, lambda xs: 0 in xs, 0)
    yield term.such_that(say.Contains, lambda xs: -1 in xs, -1)
    too_large = term.such_that(
        say.HasOnePast32Bits, lambda xs: any(abs(n) >= _INT_LIMIT for n in xs)
    )
    yield too_large._replace(is_about_size=True)
    yield term.such_that(say.HasNegative, lambda xs: min(xs, default=0) < 0)
    yield term.such_that(say.HasTwoDigits, lambda xs: any(abs(n) >= 10 for n in xs))


def _has_a_prefix(texts: list[str]) -> bool:
    return any(longer.startswith(each) for each, longer in pairwise(sorted(set(texts))))


def _about_shape(rows: Term, cases: list[Case]) -> Iterator[Statement]:
    """Compares the sides of a grid. Pairs, records and words are not one."""
    widths = [set(map(len, rows.value_in(case))) for case in cases]
    if all(len(each) == 1 for each in widths) and len(set().union(*widths)) > 1:
        height = rows.derived(say.HeightOf(rows.name), len)
        width = rows.derived(say.WidthOf(rows.name), lambda grid: max(map(len, grid), default=0))
        yield from _comparisons([], [height, width], [])


def _about_rows(term: Term, scalar: type | None, failed: Case) -> Iterator[Statement]:
    yield term.such_that(say.HasRepeats, lambda rows: has_repeats(map(tuple, rows)))
    yield term.such_that(say.IsNotSorted, lambda rows: rows != sorted(rows))
    if scalar is int:
        yield from _about_numbers(term.derived(term.name, lambda rows: [*chain(*rows)]))
    columns = _columns(term, failed)
    yield from (each.such_that(say.HasRepeats, has_repeats) for each in columns)
    for one, other in combinations(columns, 2):
        for sign in "=>":
            test = partial(_in_some_row, one, other, _RELATIONS[sign])
            yield Statement(say.InSomeRow(say.Compares(one.name, sign, other.name)), test)
        yield Statement(say.ShareAValue(one.name, other.name), partial(_share, one, other))


def _columns(rows: Term, failed: Case) -> list[Term]:
    count = min([*map(len, rows.value_in(failed)), _MOST_FIELDS])
    return [rows.derived(say.Column(rows.name, at), partial(_column, at)) for at in range(count)]


def _column(at: int, rows: list[list[Any]]) -> list[Any]:
    return [row[at] for row in rows if at < len(row)]


def _in_some_row(one: Term, other: Term, relation: Callable[..., Any], case: Case) -> bool:
    return any(map(relation, one.value_in(case), other.value_in(case)))


def _share(one: Term, other: Term, case: Case) -> bool:
    return not set(one.value_in(case)).isdisjoint(other.value_in(case))


def _comparisons(
    integers: list[Term], lengths: list[Term], lists: list[Term]
) -> Iterator[Statement]:
    """Compares numbers. The answer is only tested for being equal to another."""
    measures = [
        term.derived(said(term.name), measure) for term in lists for said, measure in _MEASURES
    ]
    pairs = list(combinations([*integers, *lengths], 2))
    for one, other in [*pairs, *product(integers, measures)]:
        for sign in "=" if say.TheAnswer() in (one.name, other.name) else _RELATIONS:
            test = partial(_relates, one, other, _RELATIONS[sign])
            yield Statement(say.Compares(one.name, sign, other.name), test)
    for one, other in product([*integers, *lengths], integers):
        if other is not one and other.name != say.TheAnswer():
            names, both = (one.name, other.name), partial(_relates, one, other)
            yield Statement(say.IsAMultiple(*names), partial(both, _divides))
            yield Statement(say.IsNoMultiple(*names), partial(both, _leaves_a_rest))


def _relates(one: Term, other: Term, relation: Callable[..., Any], case: Case) -> Any:
    return relation(one.value_in(case), other.value_in(case))


def _divides(number: int, divisor: int) -> bool:
    return divisor != 0 and number % divisor == 0


def _leaves_a_rest(number: int, divisor: int) -> bool:
    return divisor != 0 and number % divisor != 0


def _about_two_parameters(terms: list[tuple[Term, ValueType]], failed: Case) -> Iterator[Statement]:
    for (one, kind), (other, its_kind) in combinations(terms, 2):
        if kind == its_kind and kind.depth == 1:
            yield Statement(say.ShareAValue(one.name, other.name), partial(_share, one, other))
    for (whole, kind), (item, its_kind) in product(terms, terms):
        if kind.depth in (1, 2) and its_kind == ValueType(kind.scalar):
            for values in [whole] if kind.depth == 1 else _columns(whole, failed):
                test = partial(_relates, values, item, operator.contains)
                yield Statement(say.Contains(values.name, item.name), test)
