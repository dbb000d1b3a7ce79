"""Reads the rows in the cases of an SQL problem's file: its input tables and its answer."""

from judge.messages import sql as say
from judge.messages.errors import InputError
from judge.problems.cells import answer_cell, checked_cell
from judge.problems.document import Document
from judge.problems.nodes import Mapping, Node, Scalar, Sequence, is_empty
from judge.problems.scalars import NULLS
from judge.problems.schema import Cell, Column, Rows, Schema, Table


def read_tables(document: Document, node: Node, schema: Schema) -> list[Rows]:
    """Returns a case's input. A table that it leaves out is empty."""
    names = {table.name.casefold(): table.name for table in schema.tables}
    if not isinstance(node, Mapping):
        raise document.error(node, say.InputNotTables(schema.tables[0].name))
    given: dict[str, Node] = {}
    for name, key in node.keys.items():
        if name.casefold() not in names or names[name.casefold()] in given:
            raise document.error(key, say.UnknownTable(name, list(names.values())))
        given[names[name.casefold()]] = node.values[name]
    return [
        _table_rows(document, given[table.name], table) if table.name in given else []
        for table in schema.tables
    ]


def _table_rows(document: Document, node: Node, table: Table) -> Rows:
    return [
        [read_cell(document, *pair) for pair in zip(cells, table.columns, strict=True)]
        for cells in _rows(document, node, table.name, table.column_names)
    ]


def read_answer(document: Document, node: Node, schema: Schema) -> Rows:
    def cell(each: Node) -> Cell:
        text = document.words(each)
        return (answer_cell(text) if text else None) if _is_plain(each) else text

    if is_empty(node):  # More likely forgotten than meant.
        raise document.error(node, say.RowsNotAList("expected"))
    rows = _rows(document, node, "expected", list(schema.columns))
    return [list(map(cell, cells)) for cells in rows]


def _rows(document: Document, node: Node, label: str, columns: list[str]) -> list[list[Node]]:
    """Returns the cells of each row, which is a list, or a mapping by column."""
    if not (isinstance(node, Sequence) or is_empty(node)):
        raise document.error(node, say.RowsNotAList(label))
    rows = []
    for row in document.items(node, label):
        if isinstance(row, Scalar):
            raise document.error(row, say.RowsNotAList(label))
        if isinstance(row, Mapping):
            given = document.fields(row, columns)
            cells = [given[name] for name in columns if name in given]
        else:
            cells = row.items
        if len(cells) != len(columns):
            raise document.error(row, say.RowMiscounted(label, len(cells), columns))
        rows.append(cells)
    return rows


def _is_plain(node: Node) -> bool:
    return isinstance(node, Scalar) and node.plain


def read_cell(document: Document, node: Node, column: Column) -> Cell:
    """Returns a value of the column's type, or None for an unquoted NULL or a blank."""
    text = document.words(node)
    if _is_plain(node) and text in ("", *NULLS):
        return None
    try:
        return checked_cell(text, column.type, column.name)
    except InputError as error:
        raise document.error(node, error) from None
