"""Reads the `tables`, `columns` and `order` of an SQL problem's file."""

import re
from graphlib import CycleError, TopologicalSorter

from judge.messages import sql as say
from judge.problems.cells import number_in, parse_column_type
from judge.problems.document import Document
from judge.problems.nodes import Mapping, Node, Scalar
from judge.problems.rows_reader import read_cell
from judge.problems.schema import Cell, Column, ColumnType, Holds, Link, Nulls, Schema, Table

COLUMN_KEYS = (
    *("type", "nullable", "key", "unique", "references"),
    *("matches", "values", "range", "step", "edges", "pattern"),
)
MOST_TABLES, MOST_COLUMNS = 20, 100
_NAME = re.compile(r"(?!\d)\w{1,64}")
_DIRECTION = re.compile(r"\s+(?:asc|desc)$", re.IGNORECASE)
_FLAGS = {"true": True, "false": False}


def read_schema(document: Document, given: dict[str, Node]) -> Schema:
    for key in ("tables", "columns"):
        if key not in given:
            raise document.error(given["style"], say.SqlKeyMissing(key))
    named = _named(document, given["tables"], MOST_TABLES)
    links = {
        Link(table, column)
        for table, node in named.items()
        for column in _named(document, node, MOST_COLUMNS)
    }
    tables = tuple(
        _TableReader(document, name, links).table(_named(document, node, MOST_COLUMNS))
        for name, node in named.items()
    )
    columns = tuple(map(document.words, document.items(given["columns"], "columns")))
    if not columns:
        raise document.error(given["columns"], say.SqlKeyMissing("columns"))
    schema = Schema(
        tables, columns, _order(document, given.get("order"), columns), "order" in given
    )
    try:
        parents_first(schema)
    except CycleError as error:
        raise document.error(given["tables"], say.TablesInACircle(error.args[1])) from None
    return schema


def parents_first(schema: Schema) -> list[int]:
    """Returns the tables' positions, each after those that it links to."""
    names = [table.name for table in schema.tables]
    parents = {
        table.name: [c.link.table for c in table.columns if c.link and c.link.table != table.name]
        for table in schema.tables
    }
    return list(map(names.index, TopologicalSorter(parents).static_order()))


def _named(document: Document, node: Node, most: int) -> dict[str, Node]:
    """Returns the tables or the columns in a mapping."""
    if not (isinstance(node, Mapping) and node.keys):
        raise document.error(node, say.TablesMisshapen())
    if len(node.keys) > most:
        raise document.error(node, say.TooManyNames(MOST_TABLES, MOST_COLUMNS))
    seen = set()
    for name, key in node.keys.items():
        if not _NAME.fullmatch(name) or name.casefold() in seen:
            raise document.error(key, say.BadSqlName(name))
        seen.add(name.casefold())
    return node.values


def _order(document: Document, node: Node | None, columns: tuple[str, ...]) -> tuple[int, ...]:
    if node is None:
        return tuple(range(len(columns)))
    if isinstance(node, Scalar) and node.text == "any":
        return ()
    names, positions = [name.casefold() for name in columns], []
    for item in [node] if isinstance(node, Scalar) else document.items(node, "order"):
        name = _DIRECTION.sub("", document.words(item))
        if name.casefold() not in names:
            raise document.error(item, say.OrderNamesNoColumn(name, columns))
        positions.append(names.index(name.casefold()))
    return tuple(positions)


class _TableReader:
    def __init__(self, document: Document, name: str, links: set[Link]) -> None:
        self._document = document
        self._name = name
        self._links = links
        self._earlier: dict[str, Column] = {}

    def table(self, nodes: dict[str, Node]) -> Table:
        for name, node in nodes.items():
            self._earlier[name] = self._column(name, node)
        return Table(self._name, tuple(self._earlier.values()))

    def _column(self, name: str, node: Node) -> Column:
        document = self._document
        if not isinstance(node, Mapping):
            return Column(name, self._type(node))
        if "type" not in node.values:
            raise document.error(node, say.TablesMisshapen())
        column = Column(name, self._type(node.values["type"]))
        given = document.fields(node, COLUMN_KEYS)

        def cells(key: str) -> tuple[Cell, ...]:
            nodes = document.items(given[key], key) if key in given else []
            return tuple(self._value(each, column) for each in nodes)

        return column._replace(
            nulls=Nulls(self._choice(given, "nullable", [each.value for each in Nulls])),
            is_key=_FLAGS[self._choice(given, "key", list(_FLAGS))],
            is_unique=_FLAGS[self._choice(given, "unique", list(_FLAGS))],
            references=self._link(given.get("references")),
            matches=self._link(given.get("matches")),
            values=cells("values"),
            range=self._range(given["range"], column) if "range" in given else None,
            step=self._step(given["step"], column) if "step" in given else None,
            edges=cells("edges"),
            pattern=self._pattern(given["pattern"], column) if "pattern" in given else "",
        )

    def _type(self, node: Node) -> ColumnType:
        text = self._document.words(node)
        if not (kind := parse_column_type(text)):
            raise self._document.error(node, say.UnknownColumnType(text))
        return kind

    def _choice(self, given: dict[str, Node], key: str, choices: list[str]) -> str:
        text = self._document.words(given[key]).lower() if key in given else "false"
        if text not in choices:
            raise self._document.error(given[key], say.NotAChoice(key, text, choices))
        return text

    def _link(self, node: Node | None) -> Link | None:
        if node is None:
            return None
        text = self._document.words(node)
        for link in self._links:
            if str(link).casefold() == text.casefold():
                return link
        raise self._document.error(node, say.LinkNamesNoColumn(text))

    def _value(self, node: Node, column: Column) -> Cell:
        if (cell := read_cell(self._document, node, column)) is None:
            raise self._document.error(node, say.NullAmongValues())
        return cell

    def _range(self, node: Node, column: Column) -> tuple[Cell | Link, Cell]:
        ends, holds = self._document.items(node, "range"), column.type.holds
        if len(ends) == 2 and holds is not Holds.TEXT:
            most = self._value(ends[1], column)
            earlier = self._earlier.get(self._document.words(ends[0]))
            if earlier and earlier.type.holds is holds:
                return Link(self._name, earlier.name), most
            if (least := self._value(ends[0], column)) <= most:  # type: ignore[operator]
                return least, most
        raise self._document.error(node, say.BadRange())

    def _step(self, node: Node, column: Column) -> float:
        step = number_in(self._document.words(node))
        if not step or step < 1e-9 or (column.type.holds is not Holds.DECIMALS and step % 1):
            raise self._document.error(node, say.BadStep())
        return step

    def _pattern(self, node: Node, column: Column) -> str:
        pattern = self._document.words(node)
        if column.type.holds is not Holds.TEXT or not 0 < len(pattern) <= column.type.capacity:
            raise self._document.error(node, say.BadPattern())
        return pattern
