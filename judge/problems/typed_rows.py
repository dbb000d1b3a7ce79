"""Rows that a user types or pastes, or that a generator returns, checked against the schema."""

import csv
import re
from typing import Any

from judge.messages import sql as say
from judge.problems.cells import NULLS, answer_cell, checked_answer_cell, checked_cell
from judge.problems.schema import Rows, Schema, Table
from judge.problems.typed_input import parse_typed

_RULE = re.compile(r"[-|+: \t]*-{3}[-|+: \t]*")


def checked_tables(given: Any, schema: Schema) -> list[Rows]:
    """Returns each table's rows, from a mapping by name. A table that it leaves out is empty."""
    names = [table.name.casefold() for table in schema.tables]
    if not isinstance(given, dict):
        raise say.InputNotTables(schema.tables[0].name)
    found: dict[str, Any] = {}
    for name, rows in given.items():
        if (key := str(name).casefold()) not in names or key in found:
            raise say.UnknownTable(str(name), [table.name for table in schema.tables])
        found[key] = rows
    return [_checked_rows(found.get(table.name.casefold(), []), table) for table in schema.tables]


def checked_answer(given: Any, schema: Schema) -> Rows:
    rows = _shaped(given, "expected", list(schema.columns))
    return [list(map(checked_answer_cell, row)) for row in rows]


def typed_table(text: str, table: Table) -> Rows:
    """Reads JSON, or a table as it is copied from a page."""
    if _is_json(text):
        return _checked_rows(parse_typed(text, table.name), table)
    rows = _pasted(text, table.column_names)
    return _checked_rows([[None if c in ("", *NULLS) else c for c in row] for row in rows], table)


def typed_answer(text: str, schema: Schema) -> Rows:
    if _is_json(text):
        return checked_answer(parse_typed(text, "expected"), schema)
    rows = _pasted(text, list(schema.columns))
    return checked_answer([[answer_cell(c) if c else None for c in row] for row in rows], schema)


def _is_json(text: str) -> bool:
    return text.lstrip().startswith(("[", "{"))


def _pasted(text: str, columns: list[str]) -> list[list[str]]:
    """Returns the cells of lines that tabs, bars or commas divide. A heading gives their order."""
    lines = [line for line in re.split(r"\r\n?|\n", text) if not _RULE.fullmatch(line)]
    if "\t" in text:
        rows = [line.split("\t") for line in lines]
    elif "|" in text or len(columns) == 1:
        rows = [line.strip().removeprefix("|").removesuffix("|").split("|") for line in lines]
    else:
        try:
            rows = list(csv.reader((line + "\n" for line in lines), skipinitialspace=True))
        except csv.Error:
            raise say.RowsNotAList(columns[0]) from None
    rows = [[cell.strip() for cell in row] for row in rows if "".join(row).strip()]
    heading, wanted = ([name.casefold() for name in each] for each in ([*rows, []][0], columns))
    if not set(wanted) <= set(heading):
        return rows
    if heading == wanted or {len(row) for row in rows} != {len(heading)}:
        return rows[1:]
    return [[row[heading.index(name)] for name in wanted] for row in rows[1:]]


def _checked_rows(given: Any, table: Table) -> Rows:
    return [
        [checked_cell(cell, c.type, c.name) for cell, c in zip(row, table.columns, strict=True)]
        for row in _shaped(given, table.name, table.column_names)
    ]


def _shaped(given: Any, label: str, columns: list[str]) -> Rows:
    """Returns the rows as lists. A row may also be a mapping by column."""
    if not (isinstance(given, list) and all(isinstance(row, list | dict) for row in given)):
        raise say.RowsNotAList(label)
    rows = []
    for row in given:
        cells = [row[name] for name in columns if name in row] if isinstance(row, dict) else row
        if len(cells) != len(columns) or len(row) != len(columns):
            count = len(row) if len(row) != len(columns) else len(cells)
            raise say.RowMiscounted(label, count, columns)
        rows.append(cells)
    return rows
