"""Edits that may simplify an input: fewer elements, lower numbers, earlier letters."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import combinations, groupby
from typing import Any

from judge.constraints.evaluate import hashable
from judge.constraints.keys import Key
from judge.diagnose.shrinking.runs import run_lengths, without
from judge.diagnose.shrinking.shrinker import Shrinker
from judge.generating.addresses import Address, addresses, read, with_changes
from judge.problems.size import cells
from judge.problems.types import ValueType

#: A parameter's position, and a depth: (2, 1) is the columns of the third parameter.
Axis = tuple[int, int]
#: Above this many cells, elements are changed only in bulk.
_MOST_ONE_BY_ONE = 400


def cut_values(shrinker: Shrinker) -> None:
    _Editor(shrinker).cut_axes()


def simplify_values(shrinker: Shrinker) -> None:
    editor = _Editor(shrinker)
    if cells(shrinker.best.arguments) <= _MOST_ONE_BY_ONE:
        shrinker.apply(editor.cut_inside_rows)
    shrinker.apply(editor.simplify_letters)
    shrinker.apply(editor.lower_numbers)


def _merged(rows: list[str], depth: int, index: int, alphabet: tuple[str, ...]) -> list[str]:
    """Merges two neighbouring rows or columns, keeping the cell that is later in the alphabet."""

    def highest(cells: Iterable[str]) -> str:
        return max(
            cells, key=lambda cell: alphabet.index(cell) if cell in alphabet else 0, default=""
        )

    if depth:
        return [
            row[: index - 1] + highest(row[index - 1 : index + 1]) + row[index + 1 :]
            for row in rows
        ]
    row = "".join(map(highest, zip(rows[index - 1], rows[index], strict=False)))
    return [*rows[: index - 1], row, *rows[index + 1 :]]


def _renumbered(value: Any, above: int, by: int) -> Any:
    if isinstance(value, list):
        return [_renumbered(each, above, by) for each in value]
    return value - by if type(value) is int and value > above else value


def _take(owed: Counter[Any], item: Any) -> bool:
    owed[item] -= 1
    return owed[item] >= 0


class _Editor:
    def __init__(self, shrinker: Shrinker) -> None:
        self._shrinker = shrinker
        self._space = shrinker.space
        self._names, self._kinds = zip(*self._space.problem.signature.params.items(), strict=True)

    @property
    def _best(self) -> list[Any]:
        return self._shrinker.best.arguments

    def _offer_with(self, changes: dict[Address, Any]) -> bool:
        return self._shrinker.offer_edit(with_changes(self._best, changes))

    def _length(self, axis: Axis) -> int:
        parts = addresses(self._best, axis[:1], axis[1])
        return max((len(read(self._best, part)) for part in parts), default=0)

    def _axes(self) -> list[Axis]:
        return [
            (position, depth)
            for position, kind in enumerate(self._kinds)
            for depth in range(kind.depth + (kind.scalar is str))
        ]

    def cut_axes(self) -> None:
        """Removes slices along each axis, and along axes of equal length together."""
        axes = self._axes()
        groups: list[tuple[Axis, ...]] = [*combinations(axes, 1), *combinations(axes, 2)]
        groups += [
            tuple(other for other in axes if self._length(other) == self._length(axis))
            for axis in axes
        ]
        for group in dict.fromkeys(groups):
            self._shrinker.apply(partial(self._cut_together, group))

    def _cut_together(self, group: tuple[Axis, ...]) -> None:
        if len({self._length(axis) for axis in group}) > 1:
            return
        for chunk in run_lengths(self._length(group[0])):
            start, misses = 0, 0
            while start + chunk <= self._length(group[0]) and misses < _MOST_ONE_BY_ONE:
                if not any(map(self._shrinker.offer_edit, self._cuts(group, start, chunk))):
                    start, misses = start + chunk, misses + 1

    def _cuts(self, group: tuple[Axis, ...], start: int, chunk: int) -> Iterator[list[Any]]:
        """Yields the input without the run, then with a grid's line merged into the one before."""
        cut = list(self._best)
        for position, depth in group:
            cut[position] = without(cut[position], depth, start, start + chunk)
        yield from self._adjusted(cut, group, start, chunk)
        (position, depth), *others = group
        if chunk == 1 and start and not others and self._kinds[position] == ValueType(str, 1):
            cut = list(self._best)
            cut[position] = _merged(cut[position], depth, start, self._shrinker.alphabet(position))
            yield from self._adjusted(cut, group, start, chunk)

    def _adjusted(
        self, cut: list[Any], group: tuple[Axis, ...], start: int, chunk: int
    ) -> Iterator[list[Any]]:
        """Yields the shortened input, then versions with counts and indexes adjusted to match."""
        yield cut
        numbers = [position for position, value in enumerate(cut) if type(value) is int][:4]
        for some in [*combinations(numbers, 1), *combinations(numbers, 2), numbers]:
            yield [each - chunk if position in some else each for position, each in enumerate(cut)]
        if self._space.breach(cut):
            position, depth = group[0]
            if not depth:
                yield self._removed_everywhere(cut, position, self._best[position][start:][:chunk])
            gone = self._best[position][start] if not depth else None
            yield _renumbered(cut, gone if type(gone) is int else start + chunk - 1, chunk)
            yield [
                each if at == position else _renumbered(each, start + chunk - 1, chunk)
                for at, each in enumerate(cut)
            ]

    def _removed_everywhere(self, cut: list[Any], position: int, gone: Any) -> list[Any]:
        """Removes the deleted elements from the other lists too, wherever they are."""
        cut = list(cut)
        for other, kind in enumerate(self._kinds):
            if other != position and kind.depth and kind == self._kinds[position]:
                owed = Counter(map(hashable, gone))
                cut[other] = [each for each in cut[other] if not _take(owed, hashable(each))]
        return cut

    def cut_inside_rows(self) -> None:
        words = [
            address
            for position, kind in enumerate(self._kinds)
            if kind.scalar is str and kind.depth
            for address in addresses(self._best, (position,), kind.depth)
        ]
        for word in words:  # Equal words may have to stay equal.
            twins = [each for each in words if read(self._best, each) == read(self._best, word)]
            for index in reversed(range(len(read(self._best, word)))) if twins[1:] else ():
                shorter = without(read(self._best, word), 0, index, index + 1)
                self._offer_with(dict.fromkeys(twins, shorter))
        for position, depth in self._axes():
            for row in addresses(self._best, (position,), depth) if depth else ():
                for index in reversed(range(len(read(self._best, row)))):
                    self._offer_with({row: without(read(self._best, row), 0, index, index + 1)})

    def _cells(self, scalar: type) -> dict[Address, Any]:
        return {
            address: read(self._best, address)
            for position, kind in enumerate(self._kinds)
            if kind.scalar is scalar
            for address in addresses(self._best, (position,), kind.depth + (scalar is str))
        }

    def _groups(self, scalar: type) -> Iterator[list[Address]]:
        """Yields groups of equal cells, which may have to stay equal, and then each cell alone."""
        found = self._cells(scalar)
        for value in sorted(set(found.values()), reverse=True)[:_MOST_ONE_BY_ONE]:
            equal = [address for address in found if found[address] == value]
            yield equal
            yield from (list(some) for _, some in groupby(equal, lambda address: address[0]))
        yield from ([address] for address in list(found)[:_MOST_ONE_BY_ONE])

    def simplify_letters(self) -> None:
        for group in self._groups(str):
            alphabet, used = self._shrinker.alphabet(group[0][0]), set(self._cells(str).values())
            unused = [char for char in alphabet if char not in used]
            for char in [*alphabet[:2], *unused[:3]]:
                is_simplest = char == read(self._best, group[0])
                if is_simplest or self._offer_with(dict.fromkeys(group, char)):
                    break
        for group in self._groups(bool):
            self._offer_with(dict.fromkeys(group, False))

    def lower_numbers(self) -> None:
        for group in self._groups(float):
            value = read(self._best, group[0])
            for simpler in (0.0, 1.0, round(value, 0), round(value, 1), round(value / 2, 1)):
                if self._offer_with(dict.fromkeys(group, simpler)):
                    break
        # Together, numbers keep their differences and their order.
        for threshold in sorted(set(self._cells(int).values()))[:12]:
            found = self._cells(int)
            self._lower([address for address in found if found[address] >= threshold > 0])
        for group in self._groups(int):
            self._lower(group)

    def _lower(self, group: list[Address]) -> None:
        """Moves the cells toward their simplest value, for as long as the input still fails."""
        start = {address: read(self._best, address) for address in group}
        gaps = [value - self._simplest(address) for address, value in start.items()]
        gap = min(gaps, key=abs, default=0)
        sign, most = (1 if gap > 0 else -1), abs(gap)

        def moved(step: int) -> bool:
            return self._offer_with({at: value - sign * step for at, value in start.items()})

        if not most or any(moved(step) for step in range(most, max(0, most - 4), -1)):
            return
        steps = [most // 2, 1, 2]
        if self._shrinker.groups_edits:  # No answer comes in time to halve by, so try all along.
            steps += [most * eighths // 8 for eighths in range(1, 8)]
            for part in (most >> shift for shift in range(4, most.bit_length(), 2)):
                steps += [part, most - part]
        low = next((step for step in steps if 0 < step < most and moved(step)), 0)
        high = most if low else 0
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if moved(middle) else (low, middle)

    def _simplest(self, address: Address) -> int:
        key = Key("ref", self._names[address[0]], address[1:])
        return int(self._space.bounds.span(key).clamp(0))
