"""Rows that a user types or pastes, or that a generator returns, checked against the schema."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from judge.messages import sql as say
from judge.messages.localised import EXPECTED
from judge.problems.cells import answer_cell, checked_answer_cell, checked_cell
from judge.problems.lines import LINE_END
from judge.problems.scalars import NULLS
from judge.problems.schema import Cell, Rows, Schema, Table
from judge.problems.typed_input import parse_shown

_RULE = re.compile(r"[-|+: \t]*-{3}[-|+: \t]*")
_IN_QUOTES = r""""(?:[^"\\\n]|\\.|"")*"|'(?:[^'\\\n]|\\.|'')*'"""
#: A row in an INSERT statement.
_VALUES = re.compile(r" *\((.*)\) *[,;]? *")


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
    rows = _shaped(given, EXPECTED, list(schema.columns))
    return [list(map(checked_answer_cell, row)) for row in rows]


def typed_table(text: str, table: Table) -> Rows:
    """Reads a list of rows, or a table as it is typed or copied from a page."""
    if _is_a_list(text):
        return _checked_rows(parse_shown(text, table.name), table)
    rows = _pasted(text, table.column_names)
    return _checked_rows([[_cell(each, str) for each in row] for row in rows], table)


def typed_answer(text: str, schema: Schema) -> Rows:
    if _is_a_list(text):
        return checked_answer(parse_shown(text, EXPECTED), schema)
    rows = _pasted(text, list(schema.columns))
    return checked_answer([[_cell(each, answer_cell) for each in row] for row in rows], schema)


def _is_a_list(text: str) -> bool:
    """Returns whether the text is a list, and not a table that starts like `[Sale] Chair`."""
    is_table = re.search(r"[\t|]", text) and not re.match(r"""\s*(?:\[\s*[\[{]|\{\s*")""", text)
    return text.lstrip().startswith(("[", "{")) and not is_table


def _cell(typed: str, read_bare: Callable[[str], Cell]) -> Cell:
    """Returns what a cell means. In quotes it is a text, whatever it looks like."""
    if not re.fullmatch(_IN_QUOTES, typed):
        return None if typed in ("", *NULLS) else read_bare(typed)
    with suppress(ValueError):
        return str(json.loads(typed))
    quote = typed[0]
    return typed[1:-1].replace(quote * 2, quote).replace(f"\\{quote}", quote)


def _pasted(text: str, columns: list[str]) -> list[list[str]]:
    """Splits lines into cells at tabs, bars or commas. A heading row gives the column order."""
    lines = [line for line in LINE_END.split(text) if not _RULE.fullmatch(line)]
    lines = [line for line in lines if line.strip()]
    if "\t" in text:
        rows = [line.split("\t") for line in lines]
    elif "|" in re.sub(_IN_QUOTES, "", text) or len(columns) == 1:
        rows = [_divided(line.strip().removeprefix("|").removesuffix("|"), "|") for line in lines]
    else:
        inside = [found[1] for found in map(_VALUES.fullmatch, lines) if found]
        rows = [_divided(line, ",") for line in (inside if len(inside) == len(lines) else lines)]
    rows = [[cell.strip() for cell in row] for row in rows if "".join(row).strip()]
    heading = [name.strip("\"'").casefold() for name in [*rows, []][0]]
    wanted = [name.casefold() for name in columns]
    if not set(wanted) <= set(heading):
        return rows
    if heading == wanted or {len(row) for row in rows} != {len(heading)}:
        return rows[1:]
    return [[row[heading.index(name)] for name in wanted] for row in rows[1:]]


def _divided(line: str, sign: str) -> list[str]:
    """Splits a line at a separator, except inside a cell that is in quotes."""
    return re.findall(rf"( *(?:{_IN_QUOTES}) *|[^{sign}]*)[{sign}]", line + sign)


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
