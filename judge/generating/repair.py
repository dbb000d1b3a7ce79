"""Changes a built input until the conditions that relate its parts hold too.

Each repair is local and may undo another, so the caller still validates the result.
"""

from contextlib import suppress
from copy import deepcopy
from itertools import product
from typing import Any

from judge.constraints.evaluate import (
    Scope,
    column_of,
    counted_depth,
    evaluator,
    hashable,
    holds,
    violations,
)
from judge.constraints.intervals import INF, ContradictionError, Narrower, Span
from judge.constraints.keys import Key, key_of
from judge.constraints.tree import FLOAT, GRAPH_FACTS, INT, Condition, Node
from judge.generating import styles
from judge.generating.addresses import Address, addresses, read, write
from judge.generating.builder import MOST_ELEMENTS, Builder

_ROUNDS = 6
_REDRAWS = 12


class _HopelessError(Exception):
    """A fresh input is a better bet than more repairs."""


def repair(given: Scope, conditions: list[Condition], builder: Builder) -> Scope:
    mender = _Mender(dict(given), builder, conditions)
    with suppress(_HopelessError):
        for _ in range(_ROUNDS):
            if not sum(mender.mend(condition.node) for condition in conditions):
                break
    return {name: mender.scope[name] for name in given}


class _Mender:
    def __init__(self, scope: Scope, builder: Builder, conditions: list[Condition]) -> None:
        self.scope = scope
        self._conditions = conditions
        self._builder = builder
        self._draw = builder.draw

    def mend(self, node: Node) -> bool:
        """Whether anything needed mending."""
        found, misses = False, 0
        for _ in violations(node, self.scope):
            found = True
            if node.op == "distinct":
                self._separate(node)
            elif node.op == "sorted":
                self._sort(node.ref, node.value, reverse=False)
            elif node.op == "subset":
                part, whole = (arg.value for arg in node.args)
                count = min(len(self.scope[part]), len(self.scope[whole]))
                self.scope[part] = deepcopy(self._draw.sample(self.scope[whole], count))
            elif node.op in GRAPH_FACTS:
                self._rewire(node.ref)
            elif not self._sort_neighbours(node):
                self._mend_place(node)
                misses += not holds(evaluator(node), self.scope)
            if misses > 3:
                raise _HopelessError
        return found

    def _address(self, ref: Node) -> Address:
        return (ref.value, *(evaluator(index)(self.scope) for index in ref.args))

    def _replace_whole(self, address: Address, items: list[Any]) -> None:
        is_text = isinstance(read(self.scope, address), str)
        write(self.scope, address, "".join(items) if is_text else items)

    def _fresh(self, address: Address) -> Any:
        """Only indexes that a constraint names are kept, so that few dealers are made."""
        name, *indexes = address
        named = self._builder.named
        path = tuple(at if at in named(name, depth) else None for depth, at in enumerate(indexes))
        return self._builder.part(name, path)

    def _sort(self, ref: Node, column: int | None, reverse: bool) -> None:
        address = self._address(ref)
        key = None if column is None else lambda row: row[column]
        self._replace_whole(address, sorted(read(self.scope, address), key=key, reverse=reverse))

    def _sort_neighbours(self, node: Node) -> bool:
        """`xs[i] < xs[i + 1]` and the like are met all at once."""
        if node.op not in ("<", "<=") or any(arg.op != "ref" or not arg.args for arg in node.args):
            return False
        left, right = map(self._address, node.args)
        if (
            left[:-1] != right[:-1]
            or abs(left[-1] - right[-1]) != 1
            or node.args[0].args[-1].op == "const"
        ):
            return False
        whole = node.args[0]._replace(args=node.args[0].args[:-1])
        if node.op == "<":
            self._separate(Node("distinct", node.kind, (whole,)))
        self._sort(whole, None, reverse=left > right)
        return True

    def _rewire(self, ref: Node) -> None:
        """Gives the edges new ends that meet all the facts stated of them, if with fewer edges."""
        nodes = (each.node for each in self._conditions if each.node.op in GRAPH_FACTS)
        facts = {node.op: node for node in nodes if node.ref == ref}
        ends = [self._builder.bounds.span(Key("ref", ref.value, (None, end))) for end in (0, 1)]
        first, rows = min(end.low for end in ends), self.scope[ref.value]
        count = min(max(end.high for end in ends) - first + 1, MOST_ELEMENTS)
        if "connected" in facts:
            count = evaluator(facts["connected"].args[1])(self.scope)
        if count < 1 or any(len(row) < 2 for row in rows):
            raise _HopelessError
        edges = self._draw.graph(count, len(rows), "connected" in facts, first)
        if "acyclic" in facts:
            order = self._draw.shuffled(sorted({end for edge in edges for end in edge}))
            rank = {node: place for place, node in enumerate(order)}
            edges = [sorted(edge, key=rank.__getitem__) for edge in edges]
        self.scope[ref.value] = [edge + row[2:] for edge, row in zip(edges, rows, strict=False)]

    def _separate(self, node: Node) -> None:
        address = self._address(node.ref)
        items = list(read(self.scope, address))
        column = () if node.value is None else (node.value,)
        key = Key("ref", address[0], (*key_of(node.ref).path, None, *column))
        cells = list(column_of(node, items))
        spare = self._spare_values(key, cells)
        seen = set()
        for index, cell in enumerate(cells):
            if hashable(cell) in seen and spare:
                cell = spare.pop()
            for attempt in range(_REDRAWS):
                if hashable(cell) not in seen:
                    break
                if attempt == _REDRAWS // 3:
                    self._builder.vary(address[0])
                cell = self._fresh((*address, index, *column))
            if hashable(cell) in seen:
                items[index] = None  # There may be no more different rows: make do with fewer.
            else:
                seen.add(hashable(cell))
                write(items, (index, *column), cell)
        self._replace_whole(address, [item for item in items if item is not None])

    def _spare_values(self, key: Key, cells: list[Any]) -> list[Any]:
        """Unused values, where they can be listed: redrawing cannot fill a nearly full range."""
        bounds = self._builder.bounds
        options: Any = bounds.options(key)
        if not options and type(cells[0]) is int:
            low, high = styles.near_zero(bounds.span(key), 2 * len(cells))
            options = range(low, high + 1)
        used = set(map(hashable, cells))
        return self._draw.shuffled(each for each in options or () if each not in used)

    def _mend_place(self, node: Node) -> None:
        test = evaluator(node)
        if node.op == "or":
            for part in self._draw.choice(node.args).args:
                if not holds(evaluator(part), self.scope):
                    self._mend_place(part)
            return
        if self._swap_helps(node):
            return
        if node.op in ("subset", *GRAPH_FACTS):  # Inside an `or`.
            raise _HopelessError
        # Elements first: other conditions already rest on the lengths and the plain numbers.
        terms = [term for term in node.terms() if term.ref.args] or node.terms()
        if node.op == "in":
            terms = node.args[0].terms()
        for term, attempt in product(self._draw.shuffled(terms), range(_REDRAWS)):
            with suppress(ContradictionError, IndexError):
                self._change(term, node, attempt)
            if holds(test, self.scope):
                return

    def _swap_helps(self, node: Node) -> bool:
        if node.op not in ("<", "<=") or any(arg.op != "ref" or not arg.args for arg in node.args):
            return False
        one, other = map(self._address, node.args)
        first, second = read(self.scope, one), read(self.scope, other)
        bounds = self._builder.bounds
        for value, ref in ((second, node.args[0]), (first, node.args[1])):
            if ref.kind not in (INT, FLOAT) or bounds.span(key_of(ref)).clamp(value) != value:
                return False
        write(self.scope, one, second)
        write(self.scope, other, first)
        return bool(first != second)

    def _change(self, term: Node, node: Node, attempt: int) -> None:
        address = self._address(term.ref)
        if node.op == "in" and node.args[0] == term == term.ref:
            options = evaluator(node.args[1])(self.scope)
            write(self.scope, address, self._draw.choice(options or [read(self.scope, address)]))
        elif node.op == "==" and term in node.args and term.kind not in (INT, FLOAT):
            write(self.scope, address, evaluator(node.args[node.args[0] == term])(self.scope))
        elif term.op == "ref" and (attempt or node.op == "!=" or term.kind not in (INT, FLOAT)):
            if attempt > _REDRAWS // 3:
                self._builder.vary(address[0])
            write(self.scope, address, self._fresh(address))
        else:
            self._set(term, address, self._solved(term, node))

    def _solved(self, term: Node, node: Node) -> Any:
        """A value for the term that suits the condition, all else staying as it is."""
        key = key_of(term)
        is_settled = term.op == "ref" and not key.path  # The builder has fixed its bounds.
        spans = [(self._builder.widest if is_settled else self._builder.bounds).span(key)]

        def known(other: Node) -> Span:
            return spans[-1] if other == term else Span(*[evaluator(other)(self.scope)] * 2)

        Narrower(known, lambda _, span: spans.append(span)).apply(node)
        span = spans[-1]
        nearest = span.clamp(evaluator(term)(self.scope))
        if term.kind != INT:
            return float(nearest)
        reach = self._draw.choice([0, 1, self._draw.size if span.high < INF else 2])
        return self._draw.int(span.clamp(nearest - reach), span.clamp(nearest + reach))

    def _set(self, term: Node, address: Address, value: Any) -> None:
        if term.op == "ref":
            write(self.scope, address, value)
        elif term.op == "len":
            resized = self._builder.part(address[0], key_of(term).path, length=value)
            write(self.scope, address, resized)
        elif term.op == "count":
            self._set_count(term, address, value)
        else:
            cells = self._draw.shuffled(addresses(self.scope, address, term.ref.kind.depth))
            self._set_total(term, cells, value)

    def _set_count(self, term: Node, address: Address, count: int) -> None:
        cells = addresses(self.scope, address, counted_depth(term))
        surplus = evaluator(term)(self.scope) - count
        if surplus > 0:
            holding = [cell for cell in cells if read(self.scope, cell) == term.value]
            self._builder.vary(address[0])
            for cell in self._draw.sample(holding, surplus):
                others = (self._fresh(cell) for _ in range(_REDRAWS))
                write(self.scope, cell, next((v for v in others if v != term.value), term.value))
            return
        counted = {key.counted for key in self._builder.bounds.keys if key.param == address[0]}
        free = [cell for cell in cells if read(self.scope, cell) not in counted]
        if len(free) < -surplus:
            free = [cell for cell in cells if read(self.scope, cell) != term.value]
        for cell in self._draw.sample(free, min(-surplus, len(free))):
            write(self.scope, cell, term.value)

    def _set_total(self, term: Node, cells: list[Address], total: Any) -> None:
        each = self._builder.bounds.span(Key("ref", cells[0][0], (None,) * (len(cells[0]) - 1)))
        if term.op != "sum":
            span = Span(high=total) if term.op == "max" else Span(low=total)
            for cell in cells:
                write(self.scope, cell, span.clamp(read(self.scope, cell)))
            write(self.scope, cells[0], total)
            return
        missing = total - evaluator(term)(self.scope)
        # First in even shares, then whatever the bounds left over.
        for shares, cell in [
            *zip(range(len(cells), 0, -1), cells, strict=True),
            *product([1], cells),
        ]:
            old = read(self.scope, cell)
            new = each.clamp(old + missing // shares)
            write(self.scope, cell, new)
            missing -= new - old
