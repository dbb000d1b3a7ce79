"""Makes small databases that obey a schema, with the NULLs and ties that expose wrong queries."""

from typing import Any, NamedTuple

from judge.generating.column_values import ColumnValues
from judge.generating.draw import Draw
from judge.problems.model import Case
from judge.problems.schema import Cell, Column, Holds, Link, Nulls, Rows, Schema, as_compared
from judge.problems.schema_reader import parents_first

MOST_ROWS = 100
_TRIES_FOR_A_ROW = 8


class Style(NamedTuple):
    """The probability of each kind of cell."""

    null: float = 0.15
    #: The same as in an earlier row.
    repeat: float = 0.3
    edge: float = 0.4
    #: That no row of another table links to a given row.
    unmatched: float = 0.15
    #: A NULL that the page does not promise, or a text in another letter case.
    doubtful: float = 0


FAMILIES = {
    "ties": Style(null=0.1, repeat=0.65, unmatched=0),
    "nulls": Style(null=0.45),
    "edges": Style(null=0.05, repeat=0.15, edge=0.9),
    "unmatched": Style(unmatched=0.5),
}
#: It is no part of "random", and is made only when it is asked for by name.
DOUBTFUL = "doubtful"
_STYLES = {**FAMILIES, DOUBTFUL: Style(doubtful=0.25)}


class DatabaseMaker:
    def __init__(self, schema: Schema, cases: list[Case]) -> None:
        self._schema = schema
        self._order = parents_first(schema)
        self.values = {
            Link(table.name, column.name): ColumnValues(
                column, [row[at] for case in cases for row in case.arguments[number]]
            )
            for number, table in enumerate(schema.tables)
            for at, column in enumerate(table.columns)
        }

    def make(self, draw: Draw, family: str) -> list[Rows]:
        """Returns each table's rows, in no order. As on the site, a table has at least one."""
        style = _STYLES.get(family) or draw.choice([Style(), Style(), *FAMILIES.values()])
        tables: list[Rows] = [[] for _ in self._schema.tables]
        for number in self._order:
            _Filler(self._schema, self.values, tables, number, draw, style).fill()
        return [draw.shuffled(rows) for rows in tables]


class _Filler:
    """Fills one table, after those that it links to."""

    def __init__(
        self,
        schema: Schema,
        values: dict[Link, ColumnValues],
        tables: list[Rows],
        number: int,
        draw: Draw,
        style: Style,
    ) -> None:
        self._schema, self._tables, self._draw, self._style = schema, tables, draw, style
        self._table, self._rows = schema.tables[number], tables[number]
        self._values = [values[Link(self._table.name, name)] for name in self._table.column_names]
        self._unique = {positions[0] for positions in self._table.unique_sets if not positions[1:]}
        self._pools = {
            column.link: self._pool(column.link)
            for column in self._table.columns
            if column.link and column.link.table != self._table.name
        }

    def fill(self) -> None:
        """Adds rows. One whose keys are taken every time is left out."""
        sets, taken = self._table.unique_sets, set[tuple[Cell, ...]]()
        for _ in range(self._draw.length(1, MOST_ROWS)):
            for attempt in range(_TRIES_FOR_A_ROW):
                row: list[Cell] = [None] * len(self._table.columns)
                for at in range(len(row)):
                    row[at] = self._cell(at, row, is_retry=attempt > 0)
                keys = [(n, *(as_compared(row[at]) for at in each)) for n, each in enumerate(sets)]
                if taken.isdisjoint(keys):
                    self._rows.append(row)
                    taken.update(key for key in keys if None not in key)
                    break

    def _cell(self, at: int, row: list[Cell], is_retry: bool) -> Cell:
        column, draw, style = self._table.columns[at], self._draw, self._style
        if _is_null(column, draw, style):
            return None
        if link := column.link:
            pool = self._pools.get(link) or self._linked(link)
            if column.type.holds is Holds.TEXT:
                pool = [each for each in pool if len(str(each)) <= column.type.capacity]
            if pool and (column.references or draw.chance(0.7)):
                is_chain = link.table == self._table.name and draw.chance(0.5)
                return pool[-1] if is_chain else draw.choice(pool)
            if column.references:  # The first row of a tree is its root.
                is_own_parent = link.table == self._table.name and column.nulls is Nulls.NEVER
                return row[self._schema.place_of(link)[1]] if is_own_parent else None
        low = column.range and column.range[0]
        least: Any = row[self._schema.place_of(low)[1]] if isinstance(low, Link) else None
        if at in self._unique and is_retry:
            return self._values[at].fresh(draw, least)
        may_repeat = self._rows and at not in self._unique and draw.chance(style.repeat)
        earlier: Cell = draw.choice(self._rows)[at] if may_repeat else None
        if earlier is None or (least is not None and earlier < least):
            return _recased(self._values[at].draw(draw, style.edge, least), column, draw, style)
        return earlier

    def _linked(self, link: Link) -> list[Cell]:
        number, at = self._schema.place_of(link)
        return [row[at] for row in self._tables[number] if row[at] is not None]

    def _pool(self, link: Link) -> list[Cell]:
        """Returns the values that a column may take from another, with some left unmatched."""
        linked = self._linked(link)
        kept = [each for each in linked if not self._draw.chance(self._style.unmatched)]
        return kept or linked[:1]


def _is_null(column: Column, draw: Draw, style: Style) -> bool:
    chance = {Nulls.ALLOWED: style.null, Nulls.DOUBTFUL: style.doubtful}.get(column.nulls, 0)
    return bool(chance) and not column.is_key and draw.chance(chance)


def _recased(cell: Cell, column: Column, draw: Draw, style: Style) -> Cell:
    """Returns the cell, or by chance, a free text with the case of its letters swapped."""
    is_free = column.type.holds is Holds.TEXT and not (column.values or column.pattern)
    if is_free and isinstance(cell, str) and cell.isascii() and draw.chance(style.doubtful):
        return cell.swapcase()
    return cell
