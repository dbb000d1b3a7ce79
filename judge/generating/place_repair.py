"""Repairs a condition at one place where it is broken, by changing one value that it reads."""

from contextlib import suppress
from copy import deepcopy
from itertools import product
from typing import Any

from judge.constraints.evaluate import counted_depth, evaluator, holds
from judge.constraints.intervals import INF, ContradictionError, Narrower, Span
from judge.constraints.keys import Key, key_of
from judge.constraints.tree import FIELD_FACTS, FLOAT, GRAPH_FACTS, INT, Node
from judge.generating.addresses import Address, address_of, addresses, read, write
from judge.generating.builder import Builder
from judge.generating.repair_limits import REDRAWS, RepairFailedError, compares_two_elements


class PlaceRepairer:
    def __init__(self, builder: Builder) -> None:
        self.scope = builder.values
        self._builder, self._draw = builder, builder.draw

    def repair(self, node: Node) -> None:
        test = evaluator(node)
        if node.op == "or":
            for part in self._draw.choice(node.args).args:
                if not holds(evaluator(part), self.scope):
                    self.repair(part)
            return
        if self._mend_by_swapping(node):
            return
        if node.op in ("subset", *GRAPH_FACTS, *FIELD_FACTS):  # Inside an `or`.
            raise RepairFailedError
        # Elements first: other conditions already rest on the lengths and the plain numbers.
        terms = [term for term in node.terms() if term.ref.args] or node.terms()
        if node.op == "in":
            terms = node.args[0].terms()
        for term, attempt in product(self._draw.shuffled(terms), range(REDRAWS)):
            with suppress(ContradictionError, IndexError):
                self._change(term, node, attempt)
            if holds(test, self.scope):
                return

    def _mend_by_swapping(self, node: Node) -> bool:
        """Swaps two compared numbers if their bounds allow, and returns whether that mended it."""
        if not compares_two_elements(node):
            return False
        one, other = (address_of(each, self.scope) for each in node.args)
        first, second = read(self.scope, one), read(self.scope, other)
        bounds = self._builder.bounds
        for value, ref in ((second, node.args[0]), (first, node.args[1])):
            if ref.kind not in (INT, FLOAT) or bounds.span(key_of(ref)).clamp(value) != value:
                return False
        write(self.scope, one, second)
        write(self.scope, other, first)
        return bool(first != second)

    def _change(self, term: Node, node: Node, attempt: int) -> None:
        address = address_of(term.ref, self.scope)
        if (whole := self._builder.whole_around(address)) != address:
            self._builder.use_uniform_style(address[0])
            write(self.scope, whole, self._builder.part_at(whole))
        elif node.op == "in" and node.args[0] == term == term.ref:
            options = evaluator(node.args[1])(self.scope)
            chosen = self._draw.choice(options or [read(self.scope, address)])
            write(self.scope, address, deepcopy(chosen))
        elif node.op == "==" and term in node.args and term.kind not in (INT, FLOAT):
            write(self.scope, address, evaluator(node.args[node.args[0] == term])(self.scope))
        elif term.op == "ref" and (attempt or node.op == "!=" or term.kind not in (INT, FLOAT)):
            if attempt > REDRAWS // 3:
                self._builder.use_uniform_style(address[0])
            write(self.scope, address, self._builder.part_at(address))
        elif attempt % 2 and _has_competing_count(term, node):
            self._set(term, address, (evaluator(term)(self.scope) + self._solved(term, node)) // 2)
        else:
            self._set(term, address, self._solved(term, node))

    def _solved(self, term: Node, node: Node) -> Any:
        """Returns a value for the term that suits the condition, all else staying as it is."""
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
            self._builder.use_uniform_style(address[0])
            for cell in self._draw.sample(holding, min(surplus, len(holding))):
                others = (self._builder.part_at(cell) for _ in range(REDRAWS))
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


def _has_competing_count(term: Node, node: Node) -> bool:
    """Returns whether the condition compares this count with another of the same list.

    Raising one may lower the other, so the repair then goes only half the way.
    """
    counts = {each for each in node.terms() if each.op == "count" and each.ref == term.ref}
    return term in counts and len(counts) > 1
