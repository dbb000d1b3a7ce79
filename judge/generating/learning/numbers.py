"""Rules about numbers in lists and in rows: indexes into something, order, and graphs."""

from collections.abc import Iterator
from itertools import combinations, pairwise, permutations
from math import prod
from typing import NamedTuple

from judge.constraints.graphs import is_acyclic, is_connected, is_simple
from judge.constraints.intervals import INF
from judge.constraints.keys import Key, Path
from judge.generating.learning.examples import REPEATS, Examples, Rule, whole_list_rules
from judge.generating.learning.loose import bounds_for

_CONNECTED = r"연결|트리|경로가|이동 ?(가능|할 수)|갈 수|도달"


class Numbering(NamedTuple):
    """Things that are numbered from `first`, as many as `total` says."""

    total: str
    counts: list[int]
    first: int
    chance: float
    #: Whether the total itself seems to be no value, as the far end of a road is no place on it.
    is_short: bool

    def line(self, term: str) -> str:
        if self.is_short:
            return f"1 <= {term} < {self.total}"
        return f"1 <= {term} <= {self.total}" if self.first else f"0 <= {term} < {self.total}"


def number_rules(examples: Examples) -> Iterator[Rule]:
    for name in examples.named(int, 1):
        lists = examples.seen(name)
        yield from _index_rules(examples, name, (None,))
        are_places = examples.is_open(name, (None,)) and _numberings(examples, name, lists)
        is_permutation = all(sorted(each) == [*range(1, len(each) + 1)] for each in lists)
        for rule in whole_list_rules(name, lists):
            is_likelier = (is_permutation or are_places) and "distinct" in rule.line
            yield rule._replace(chance=rule.chance**6) if is_likelier else rule
        yield from _scalar_rules(examples, name)
    for part, whole in permutations(examples.named(int, 1), 2):
        pairs = zip(examples.seen(part), examples.seen(whole), strict=True)
        if all(set(some) <= set(every) for some, every in pairs):
            line = f"{examples.spelt(part, (None,))} in {whole}"
            yield Rule(line, 0.85 ** len(examples.seen(part, (None,))))
    for name in examples.named(int, 2):
        if width := examples.record_width(name):
            yield from _row_rules(examples, name, width)


def _scalar_rules(examples: Examples, name: str) -> Iterator[Rule]:
    """Yields how a list stands to a number: it avoids one of its own sort, or sums to less."""
    lists, span = examples.seen(name), examples.stated.span(Key("ref", name, (None,)))
    for other in examples.named(int, 0):
        pairs = list(zip(lists, examples.seen(other), strict=True))
        is_alike = span == examples.stated.span(Key("ref", other)) and span.high < INF
        if is_alike and all(number not in each for each, number in pairs):
            yield Rule(f"{examples.spelt(name, (None,))} != {other}", 0.5, r"아닙|아니|않")
        if all(sum(each) <= number for each, number in pairs):
            yield Rule(f"sum({name}) <= {other}", 0.8, "있는 경우만" * (len(pairs) > 1))


def _index_rules(examples: Examples, name: str, path: Path) -> Iterator[Rule]:
    """Yields what bounds values that the page gives no bound, most likely as they are indexes."""
    if examples.is_open(name, path):
        lists = examples.each(name, path)
        found = [each for each in _numberings(examples, name, lists) if "+" not in each.total]
        rivals = (
            [each for each in found if each.total in examples.params] if len(lists) == 1 else []
        )
        for each in rivals or found[:1]:  # One example cannot choose.
            is_on_page = bounds_for(examples, examples.seen(name, path), name, False)[1] < INF
            yield Rule(
                each.line(examples.spelt(name, path)),
                each.chance * (1 if is_on_page else 0.2) + is_on_page * 0.2,
            )


def _numberings(examples: Examples, name: str, lists: list[list[int]]) -> list[Numbering]:
    """Returns the totals that the values stay within, the one that they come nearest to first."""
    measures, found = examples.measures(), []
    if examples.params[name].depth == 2:
        measures[f"len({name}) + 1"] = [length + 1 for length in measures.pop(f"len({name})")]
    first = int(min((min(each) for each in lists if each), default=-1) > 0)
    for total, counts in measures.items():
        pairs = [(each, n + first - 1) for each, n in zip(lists, counts, strict=True) if each]
        if pairs and all(first <= min(each) and max(each) <= last for each, last in pairs):
            chance = prod(_chance_of_reaching(max(each), last) for each, last in pairs)
            chance = chance ** (1 + (sum(map(len, lists)) > 5)) / (1 + (total in examples.params))
            is_flat = examples.params[name].depth == 1 and total in examples.params
            is_short = bool(first) and is_flat and all(max(each) < last for each, last in pairs)
            found.append(Numbering(total, counts, first, chance, is_short))
    return sorted(found, key=lambda each: each.chance)


def _chance_of_reaching(most: int, last: int) -> float:
    return 0.3 if most == last else 0.6 if 2 * most >= last else 1


def _row_rules(examples: Examples, name: str, width: int) -> Iterator[Rule]:
    tables, rows = examples.seen(name), examples.seen(name, (None,))
    terms = [examples.spelt(name, (None, at)) for at in range(width)]
    ends = [[end for row in table for end in row[:2]] for table in tables]
    nodes = next(iter(_numberings(examples, name, ends)), None) if width in (2, 3) else None
    is_graph = (
        nodes and nodes.chance < 0.1 and len(rows) > 2 and all(row[0] != row[1] for row in rows)
    )
    if nodes and is_graph:
        yield from _graph_rules(examples, name, nodes)
    for at in range(2 * bool(is_graph), width):
        yield from _index_rules(examples, name, (None, at))
    spans = [examples.stated.span(Key("ref", name, (None, at))) for at in range(width)]
    for one, other in () if is_graph else combinations(range(width), 2):
        is_alike = spans[one] == spans[other] and (
            width < 4 or other - one == width // 2 or (one, other) == (0, 1)
        )
        for sign, holds in (
            ("<", int.__lt__),
            ("<=", int.__le__),
            (">", int.__gt__),
            (">=", int.__ge__),
        ):
            if all(holds(row[one], row[other]) for row in rows):
                chance = (0.6 - 0.2 * (spans[one].high == INF)) ** len(rows) if is_alike else 1
                yield Rule(f"{terms[one]} {sign} {terms[other]}", chance, is_shape=is_alike)
                break
    yield from (rule for rule in whole_list_rules(name, tables) if "sorted" not in rule.line)
    for at in () if is_graph else range(width):
        for rule in whole_list_rules(terms[at], examples.each(name, (None, at))):
            yield rule._replace(
                chance=max(rule.chance, 0.5), cue=rule.cue * ("sorted" in rule.line and not at)
            )
    if width == 2 and all(a[1] < b[0] for table in tables for a, b in pairwise(table)):
        following = terms[0].replace("]", " + 1]", 1)
        yield Rule(f"{terms[1]} < {following}", 0.7 ** (len(rows) - len(tables)), "겹치지")


def _graph_rules(examples: Examples, name: str, nodes: Numbering) -> Iterator[Rule]:
    tables = examples.seen(name)
    start, end = (examples.spelt(name, (None, at)) for at in (0, 1))
    for at, term in enumerate((start, end)):
        if examples.is_open(name, (None, at)):
            yield Rule(nodes.line(term), 0)
    yield Rule(f"{start} != {end}", 0, is_shape=True)
    pairs = list(zip(tables, nodes.counts, strict=True))
    is_tree = all(len(table) == count - 1 for table, count in pairs)
    if all(map(is_simple, tables)):
        yield Rule(f"simple({name})", 0.1, veto=REPEATS)
    if all(is_connected(table, count) for table, count in pairs):
        yield Rule(
            f"connected({name}, {nodes.total})",
            0.01 if is_tree else 0.5,
            _CONNECTED,
            is_shape=is_tree,
        )
    children = examples.each(name, (None, 1))
    if is_tree and all(
        len(set(each)) == len(each) and nodes.first not in each for each in children
    ):
        for line in (f"distinct({end})", f"{end} != {nodes.first}"):
            yield Rule(line, 0.85 ** sum(map(len, children)), "부모|루트|자식")
    elif all(map(is_acyclic, tables)) and not is_tree:
        yield Rule(f"acyclic({name})", 0.5, "모순|사이클|순환")
