"""Lower numbers for an input that has only a few, where failures may lie far apart.

Halving finds the edge of a range of failures. It misses a bug that shows only on multiples of 7,
or on cubes. So these count up from the bottom, divide, and drop digits.
"""

from collections.abc import Iterator
from itertools import chain, islice

from judge.constraints.keys import Key
from judge.diagnose.shrinking.shrinker import Shrinker
from judge.generating.addresses import Address, addresses, read, with_changes
from judge.generating.space import Sample
from judge.problems.size import is_only_numbers

_MOST_NUMBERS = 8
#: How far to count: through whole inputs, and through the values of one number.
_MOST_COUNTED, _MOST_COUNTED_ALONE = 1500, 32
_DIVISORS = (2, 3, 5, 7, 10, 11, 13)


def lower_numbers(shrinker: Shrinker) -> Iterator[Iterator[Sample]]:
    """Yields each way of lowering the best input's numbers, as the legal inputs that it makes."""
    space, best = shrinker.space, shrinker.best.arguments
    places = [
        address
        for position, kind in enumerate(space.problem.signature.params.values())
        if kind.scalar is int
        for address in addresses(best, (position,), kind.depth)
    ]
    if not 0 < len(places) <= _MOST_NUMBERS:
        return

    def legal(changes: Iterator[dict[Address, int]]) -> Iterator[Sample]:
        edits = (with_changes(best, each) for each in changes)
        return (Sample(each) for each in edits if not space.breach(each))

    if len(places) == len(best) and is_only_numbers(best):
        yield legal(_counted_up(shrinker, places))
    yield legal(_jumps(shrinker, places))


def _values(shrinker: Shrinker, address: Address, most: int) -> list[int]:
    """Returns the first values that the bounds allow in a place, from the nearest to zero."""
    name = list(shrinker.space.problem.signature.params)[address[0]]
    span = shrinker.space.bounds.span(Key("ref", name, address[1:]))
    first = int(span.clamp(0))
    around = (first + sign * step for step in range(1, most) for sign in (1, -1))
    return [first, *(each for each in around if span.low <= each <= span.high)][:most]


def _counted_up(shrinker: Shrinker, places: list[Address]) -> Iterator[dict[Address, int]]:
    """Yields all the ways to fill the places, lowest total first, up to the best input's."""
    values = [_values(shrinker, place, _MOST_COUNTED) for place in places]
    ceiling = sum(abs(read(shrinker.best.arguments, place)) for place in places)

    def with_ranks(total: int, lists: list[list[int]]) -> Iterator[tuple[int, ...]]:
        first, *rest = lists
        if not rest:
            yield from ((each,) for each in first[total : total + 1])
            return
        least = max(0, total - sum(len(each) - 1 for each in rest))
        for rank in range(least, min(total + 1, len(first))):
            yield from ((first[rank], *others) for others in with_ranks(total - rank, rest))

    totals = range(min(2 * ceiling, sum(map(len, values))) + 1)
    rows = islice(chain.from_iterable(with_ranks(each, values) for each in totals), _MOST_COUNTED)
    return (dict(zip(places, row, strict=True)) for row in rows if sum(map(abs, row)) <= ceiling)


def _jumps(shrinker: Shrinker, places: list[Address]) -> Iterator[dict[Address, int]]:
    numbers = {place: read(shrinker.best.arguments, place) for place in places}
    for divisor in _DIVISORS:
        yield {place: n if n % divisor else n // divisor for place, n in numbers.items()}
    for place, number in numbers.items():
        digits, sign = str(abs(number)), -1 if number < 0 else 1
        shorter = (int(digits[:at] + digits[at + 1 :] or 0) for at in range(len(digits)))
        divided = (abs(number) // divisor for divisor in _DIVISORS)
        low = (n for n in _values(shrinker, place, _MOST_COUNTED_ALONE) if abs(n) < abs(number))
        yield from ({place: n} for n in chain(low, (sign * n for n in chain(divided, shorter))))
