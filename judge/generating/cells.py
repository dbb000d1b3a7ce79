"""Flattens related lists into one sequence of cells, for `in_order.py` to fill.

Each condition is attached to the last cell that it reads, since it can be checked as soon as that
cell has a value. That cell is said to complete the condition.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from judge.constraints.evaluate import Evaluator, Scope, bindings, evaluator
from judge.constraints.keys import Key, Path, is_general, key_of
from judge.constraints.tree import BOOL, FLOAT, INT, Node, constant, variable
from judge.generating.ranges import RangeFinder, range_finder

_COMPARISONS = ("<", "<=", "==", "!=", "in", "not in", "or")


class Rule(NamedTuple):
    """A condition, prepared to be solved for the last cell that it reads."""

    node: Node
    #: The refs in it that mean that cell.
    unknown: frozenset[Node]
    indexes: list[str]
    test: Evaluator
    ranges: RangeFinder
    #: Whether it has a `%`, so that its ranges depend on the cell's present value.
    is_periodic: bool
    #: What the cell is compared with by `==`.
    equals: list[Evaluator]


@dataclass(slots=True)
class Cell:
    """One number, character or word."""

    holder: list[Any]
    index: int
    key: Key
    #: The conditions that this cell completes, each with the values of its index variables.
    rules: tuple[tuple[Rule, tuple[int, ...]], ...] = ()
    #: For each distinct() that it completes: the values taken so far, and whether they are rows.
    used: tuple[tuple[set[Any], bool], ...] = ()


def elements_in(node: Node) -> list[Node]:
    """Returns the refs to single elements that a condition compares."""
    terms = node.terms() if node.op in _COMPARISONS else []
    return [term for term in terms if term.op == "ref" and term.args and not term.kind.depth]


def linked_params(node: Node, nodes: list[Node]) -> list[str]:
    """Returns the parameters whose elements the condition ties together, directly or not."""
    names = [ref.value for ref in elements_in(node)]
    for name in names:
        for each in nodes:
            tied = [ref.value for ref in elements_in(each)]
            names += [other for other in tied if name in tied and other not in names]
    return list(dict.fromkeys(names))


class Layout:
    """Works on a copy of the parameters, in which a text may be a list of characters."""

    def __init__(
        self, given: Scope, depths: dict[str, int], path_of: Callable[[str, Sequence[int]], Path]
    ) -> None:
        """`depths` says, for each parameter to lay out, how many indexes lead to a cell."""
        self._depths = depths
        self._path_of = path_of
        self._texts: list[tuple[Any, Any]] = []
        self._keys: dict[tuple[str, Path], Key] = {}
        self._rules: dict[tuple[int, tuple[int, ...]], Rule] = {}
        self.scope = dict(given)
        found = [each for name in depths for each in self._copy(self.scope, name, name, ())]
        #: Parallel lists advance together, so that `ends[i] <= starts[i + 1]` can be met.
        self.cells = [cell for _, cell in sorted(found, key=lambda each: each[0])]
        self._positions: dict[int, list[int]] = {}
        for position, cell in enumerate(self.cells):
            self._positions.setdefault(id(cell.holder), []).append(position)
        #: How many conditions have been added, which numbers each one's rules.
        self._count = 0

    @property
    def rules(self) -> list[Rule]:
        return list(self._rules.values())

    def values(self) -> Scope:
        """Returns the parameters as they now are. The layout is of no use afterwards."""
        for holder, index in self._texts:
            holder[index] = "".join(holder[index])
        return {name: self.scope[name] for name in self._depths}

    def add(self, node: Node) -> None:
        """Attaches a condition to the cells that complete it, if it can be checked cell by cell."""
        if node.op == "sorted":
            node = _in_pairs(node)
        if node.op == "distinct" and node.ref.value in self._depths:
            self._add_distinct(node)
        elif can_lay_out(node, self._depths) and not _is_plain_bound(node):
            self._add_rule(node)

    def _copy(
        self, holder: Any, index: Any, name: str, path: tuple[int, ...]
    ) -> Iterator[tuple[Any, Cell]]:
        """Replaces a list or a text by a copy, and yields its cells, each after its row number."""
        if isinstance(holder[index], str):
            self._texts.append((holder, index))
        items = holder[index] = list(holder[index])
        for at in range(len(items)):
            if len(path) + 1 < self._depths[name]:
                yield from self._copy(items, at, name, (*path, at))
                continue
            place = name, self._path_of(name, (*path, at))
            if place not in self._keys:
                self._keys[place] = Key("ref", *place)
            yield path[0] if path else at, Cell(items, at, self._keys[place])

    def _locator(self, ref: Node) -> Callable[[], int]:
        """Returns a function for the position of the ref's cell, or -1 if there is none."""
        whole, index = evaluator(ref._replace(args=ref.args[:-1])), evaluator(ref.args[-1])
        may_be_negative = ref.args[-1].op == "const"

        def position() -> int:
            try:
                at = index(self.scope)
                is_valid = at >= 0 or may_be_negative
                return self._positions[id(whole(self.scope))][at] if is_valid else -1
            except (LookupError, ValueError, ArithmeticError):
                return -1

        return position

    def _add_rule(self, node: Node) -> None:
        refs, indexes = list(dict.fromkeys(elements_in(node))), list(node.extents())
        locators = [self._locator(ref) for ref in refs]
        self._count += 1
        for _ in bindings(node, self.scope):
            positions = [locate() for locate in locators]
            last = max(positions)
            if last < 0 or (node.op != "or" and -1 in positions):
                continue  # A condition on a missing element holds.
            name = self._count, tuple([each == last for each in positions])
            if name not in self._rules:
                unknown = frozenset(ref for ref, at in zip(refs, name[1], strict=True) if at)
                self._rules[name] = _rule(node, unknown)
            values = tuple([self.scope[index] for index in indexes])
            self.cells[last].rules += ((self._rules[name], values),)

    def _add_distinct(self, node: Node) -> None:
        item = _item_of(node, variable("#"))
        below = self._depths[item.value] - len(item.args)
        if below not in (0, 1):
            return
        locate = self._locator(item._replace(args=item.args + (constant(-1),) * below))
        sets: dict[tuple[int, ...], set[Any]] = {}
        outer = node.indexes()
        for _ in bindings(item, self.scope):
            if (position := locate()) >= 0:
                used = sets.setdefault(tuple([self.scope[index] for index in outer]), set())
                self.cells[position].used += ((used, bool(below)),)


def _rule(node: Node, unknown: frozenset[Node]) -> Rule:
    parts = list(node.walk())
    is_periodic = any(part.op == "%" and unknown.intersection(part.terms()) for part in parts)
    pairs = (part.args[::way] for part in parts if part.op == "==" for way in (1, -1))
    equals = [evaluator(other) for one, other in pairs if one in unknown and other not in unknown]
    ranges = range_finder(node, unknown)
    return Rule(node, unknown, list(node.extents()), evaluator(node), ranges, is_periodic, equals)


def can_lay_out(node: Node, depths: dict[str, int]) -> bool:
    """Returns whether a condition reads these parameters only through lengths and single cells."""
    refs = elements_in(node)
    if not refs or any(len(ref.args) != depths.get(ref.value) for ref in refs):
        return False
    wholes = (term for term in node.terms() if term not in refs and not _is_fixed(term, depths))
    in_indexes = (term for ref in refs for index in ref.args for term in index.terms())
    return (
        not any(wholes)
        and all(_is_fixed(term, depths) for term in in_indexes)
        and any(len(ref.indexes()) == len(node.indexes()) for ref in refs)  # Or it is quadratic.
    )


def _is_fixed(term: Node, depths: dict[str, int]) -> bool:
    """Returns whether a term stays the same whatever is put in the cells."""
    depth = depths.get(term.ref.value)
    return depth is None or (term.op == "len" and len(term.ref.args) < depth)


def _is_plain_bound(node: Node) -> bool:
    """Returns whether a cell's span says all that the condition does."""
    ops = {arg.op for arg in node.args}
    if node.op not in ("<", "<=") or ops != {"ref", "const"}:
        return False
    (ref,) = node.terms()
    is_exact = ref.kind == INT or (ref.kind == FLOAT and node.op == "<=")
    return is_exact and is_general(ref) and all(at is None or at >= 0 for at in key_of(ref).path)


def _item_of(node: Node, index: Node) -> Node:
    """Returns the ref for one of the things that a distinct() or a sorted() compares."""
    item = Node("ref", node.ref.kind.element, (*node.ref.args, index), node.ref.value)
    if node.value is None:
        return item
    return item._replace(kind=item.kind.element, args=(*item.args, constant(node.value)))


def _in_pairs(node: Node) -> Node:
    """Returns `xs[i] <= xs[i + 1]` for `sorted(xs)`."""
    here = variable("#")
    following = Node("+", INT, (here, constant(1)))
    return Node("<=", BOOL, (_item_of(node, here), _item_of(node, following)))
