"""Rules about a board: its few kinds of cell, the marks that occur once, its corners, symmetry."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from judge.constraints.keys import Key
from judge.constraints.spelling import written
from judge.generating.learning.examples import Examples, Rule

_MOST_KINDS = 6
_ONCE = r"하나만|한 ?[개번]|1개|시작|출발|도착|출구"
_CORNER = r"출발|도착|처음|시작|상단|\(0, ?0\)"


def grid_rules(examples: Examples) -> Iterator[Rule]:
    for name in (*examples.named(int, 2), *examples.named(str, 1)):
        if examples.is_grid(name) and all(rows and rows[0] for rows in examples.seen(name)):
            yield from _rules_of(examples, name, examples.seen(name))


def _rules_of(examples: Examples, name: str, grids: list[Any]) -> Iterator[Rule]:
    counts = [Counter(cell for row in grid for cell in row) for grid in grids]
    total, cell = sum(counts, Counter()), examples.spelt(name, (None, None))
    if len(total) > _MOST_KINDS or total.total() < 2 * len(total) + 2:
        return
    key = Key("ref", name, (None, None))
    span = examples.stated.span(key)
    if (
        name in examples.named(int, 2)
        and not examples.stated.options(key)
        and span.high - span.low == float("inf")
    ):
        yield Rule(f"{cell} in {sorted(total)}", 0.1)
    for mark in sorted(total):
        if all(each[mark] == 1 for each in counts):
            yield Rule(
                f"count({name}, {written(mark)}) == 1", 0.3 ** len(grids), _ONCE, is_shape=True
            )
    is_square = all(len(grid) == len(grid[0]) > 1 for grid in grids)
    diagonal = {row[at] for grid in grids for at, row in enumerate(grid)} if is_square else set()
    is_symmetric = is_square and all(
        list(map(tuple, g)) == list(zip(*g, strict=True)) for g in grids
    )
    if is_symmetric and len(diagonal) == 1 and len(total) > 1:
        i, j = cell.removeprefix(f"{name}[").removesuffix("]").split("][")
        chance = 0.6 ** sum(len(grid) * (len(grid) - 1) // 2 for grid in grids)
        yield Rule(f"{cell} == {name}[{j}][{i}]", chance, "연결", is_shape=True)
        yield Rule(f"{name}[{i}][{i}] == {written(diagonal.pop())}", chance, "항상")
        return
    for at in (0, -1):
        mark, *others = {grid[at][at] for grid in grids}
        if not others and total[mark] > len(grids):
            yield Rule(f"{name}[{at}][{at}] == {written(mark)}", 0.5, _CORNER)
