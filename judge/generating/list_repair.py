"""Repairs a list as a whole: its order, its repeats, its source, or the graph that it makes."""

from copy import deepcopy
from typing import Any

from judge.constraints.evaluate import column_of, evaluator, hashable
from judge.constraints.keys import Key, key_of
from judge.constraints.tree import BOOL, GRAPH_FACTS, Node
from judge.generating.addresses import Address, address_of, read, write
from judge.generating.builder import MOST_ELEMENTS, Builder
from judge.generating.candidates import candidate_rows, candidate_values, suitable_rows
from judge.generating.repair_limits import (
    FEW_PLACES,
    REDRAWS,
    RepairFailedError,
    compares_two_elements,
)


class ListRepairer:
    def __init__(self, builder: Builder, nodes: list[Node]) -> None:
        self.scope = builder.values
        self._builder, self._draw, self._nodes = builder, builder.draw, nodes
        self._is_late = False

    def repair(self, node: Node, is_late: bool) -> bool:
        """Repairs a broken condition if it is about a whole list, and returns whether it was.

        `is_late` says that earlier rounds have failed, so slower repairs are worth their time.
        """
        self._is_late = is_late
        if node.op == "distinct":
            self._replace_repeats(node)
        elif node.op == "sorted":
            self._sort(node.ref, node.value, reverse=False)
        elif node.op == "subset":
            self._take_subset(*node.args)
        elif node.op in GRAPH_FACTS:
            self._rewire(node.ref)
        else:
            return self._sort_neighbours(node)
        return True

    def neighbours(self, node: Node) -> tuple[Address, Address] | None:
        """Returns the two places that a condition like `xs[i] < xs[i + 1]` is now comparing."""
        if not compares_two_elements(node) or node.args[0].args[-1].op == "const":
            return None
        left, right = (address_of(each, self.scope) for each in node.args)
        return (left, right) if left[:-1] == right[:-1] and abs(left[-1] - right[-1]) == 1 else None

    def _sort_neighbours(self, node: Node) -> bool:
        """Meets `xs[i] < xs[i + 1]` and the like all at once. Returns whether it was one."""
        if not (places := self.neighbours(node)):
            return False
        left, right = places
        whole = node.args[0]._replace(args=node.args[0].args[:-1])
        if node.op == "<":
            self._replace_repeats(Node("distinct", node.kind, (whole,)))
        self._sort(whole, None, reverse=left > right)
        return True

    def _sort(self, ref: Node, column: int | None, reverse: bool) -> None:
        address = address_of(ref, self.scope)
        key = None if column is None else lambda row: row[column]
        self._replace_whole(address, sorted(read(self.scope, address), key=key, reverse=reverse))

    def _take_subset(self, part: Node, whole: Node) -> None:
        items, wanted = self.scope[whole.value], len(self.scope[part.value])
        if Node("distinct", BOOL, (part,)) in self._nodes:
            if len(set(map(hashable, items))) < wanted:
                self._replace_repeats(Node("distinct", BOOL, (whole,)))
            items = list({hashable(each): each for each in self.scope[whole.value]}.values())
        self.scope[part.value] = deepcopy(self._draw.sample(items, min(wanted, len(items))))

    def _rewire(self, ref: Node) -> None:
        """Replaces the edges by a graph that meets all its conditions. It may have fewer edges."""
        facts = {
            node.op: node for node in self._nodes if node.op in GRAPH_FACTS and node.ref == ref
        }
        ends = [self._builder.bounds.span(Key("ref", ref.value, (None, end))) for end in (0, 1)]
        first, rows = min(end.low for end in ends), self.scope[ref.value]
        count = min(max(end.high for end in ends) - first + 1, MOST_ELEMENTS)
        if "connected" in facts:
            count = evaluator(facts["connected"].args[1])(self.scope)
        if count < 1 or any(len(row) < 2 for row in rows):
            raise RepairFailedError
        edges = self._draw.graph(count, len(rows), "connected" in facts, first)
        if "acyclic" in facts:
            order = self._draw.shuffled(sorted({end for edge in edges for end in edge}))
            rank = {node: place for place, node in enumerate(order)}
            edges = [sorted(edge, key=rank.__getitem__) for edge in edges]
        self.scope[ref.value] = [edge + row[2:] for edge, row in zip(edges, rows, strict=False)]

    def _replace_repeats(self, node: Node) -> None:
        """Gives each repeated item a new value, or drops it if no new one is found."""
        address = address_of(node.ref, self.scope)
        items = list(read(self.scope, address))
        column = () if node.value is None else (node.value,)
        key = Key("ref", address[0], (*key_of(node.ref).path, None, *column))
        cells = list(column_of(node, items))
        unused = self._unused_values(key, cells)
        seen = set()
        for index, cell in enumerate(cells):
            if hashable(cell) in seen and unused:
                cell = unused.pop()
            for attempt in range(REDRAWS):
                if hashable(cell) not in seen:
                    break
                if attempt == REDRAWS // 3:
                    self._builder.use_uniform_style(address[0])
                cell = self._builder.part_at((*address, index, *column))
            if hashable(cell) in seen:
                items[index] = None  # There may be no more different rows: make do with fewer.
            else:
                seen.add(hashable(cell))
                write(items, (index, *column), cell)
        self._replace_whole(address, [item for item in items if item is not None])

    def _unused_values(self, key: Key, cells: list[Any]) -> list[Any]:
        """Returns the values not yet in the list, if there are few enough to list them all."""
        values = candidate_values(self._builder, key, cells[0], len(cells))
        is_graph = any(
            node.op in GRAPH_FACTS and node.ref.value == key.param for node in self._nodes
        )
        is_worth_listing = self._is_late or (len(cells) > FEW_PLACES and not is_graph)
        if not values and key.path == (None,) and is_worth_listing:
            rows = candidate_rows(self._builder, key, cells[0], len(cells))
            values = suitable_rows(rows, key.param, self._nodes, self.scope)
        used = set(map(hashable, cells))
        unused = self._draw.shuffled(each for each in values if hashable(each) not in used)
        return (
            deepcopy(unused)
            if self._builder.source_of(key) and isinstance(cells[0], list)
            else unused
        )

    def _replace_whole(self, address: Address, items: list[Any]) -> None:
        is_text = isinstance(read(self.scope, address), str)
        write(self.scope, address, "".join(items) if is_text else items)
