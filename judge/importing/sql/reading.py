"""Reads an SQL page as a schema, and those of its examples that a right query would pass."""

from typing import Any, NamedTuple

from judge.importing.blocks import Block, as_text
from judge.importing.html_blocks import LOST_MARK
from judge.importing.sql.answers import answer_names, read_answer
from judge.importing.sql.contradictions import contradiction, explanation_conflict
from judge.importing.sql.databases import Databases, read_databases
from judge.importing.sql.edges import columns_with_edges
from judge.importing.sql.keys import with_keys
from judge.importing.sql.layout import Layout, is_only_a_form, layout_of
from judge.importing.sql.links import linked_columns
from judge.importing.sql.order import read_order
from judge.importing.sql.prose import sentences
from judge.importing.sql.shown import Shown
from judge.messages import importing_sql as say
from judge.messages.base import Message
from judge.messages.importing import ItalicsReadAsStar, OtherTablesInLibrary
from judge.problems.model import Problem
from judge.problems.schema import Column, Link, Rows, Schema, Table


class SqlPage(NamedTuple):
    schema: Schema
    #: For each usable example: each table's rows, then the expected rows.
    rows: list[list[Any]]
    statement: str
    warnings: tuple[Message, ...] = ()


def read_sql_page(blocks: list[Block]) -> SqlPage:
    blocks, warnings = _with_stars(blocks)
    layout = layout_of(blocks)
    databases, names = read_databases(layout), answer_names(layout.columns)
    faults, answers = dict(databases.faults), dict[int, Rows]()
    warnings += databases.warnings
    task = " ".join(layout.task)
    for at, example in enumerate(layout.examples):
        if at in faults:
            continue
        if isinstance(texts := _expected_texts(example.expected, len(names)), Message):
            faults[at] = texts
            continue
        rows, respelt = read_answer(layout.columns, texts, databases, task)
        explanation = [sentence for table in example.outputs for sentence in table.before]
        fault = contradiction(names, rows, databases, at, task)
        if fault := fault or explanation_conflict(names, rows, explanation):
            faults[at] = fault
        else:
            answers[at] = rows
            warnings += respelt

    order = read_order(names, answers, databases, layout.task)
    faults |= order.faults
    cases = [[*databases.rows[at], rows] for at, rows in answers.items() if at not in faults]
    if cases:
        warnings += [say.ExampleLeftOut(at + 1, faults[at]) for at in sorted(faults)]
    else:
        warnings.append(say.NoUsableExample(faults[0]))
    positions = tuple(range(len(names))) if order.positions is None else order.positions
    return SqlPage(
        Schema(
            _described_tables(databases, layout),
            names,
            positions,
            positions != tuple(range(len(names))),
        ),
        cases,
        # An example that cannot be a case stays in the statement, to show what an answer looks
        # like.
        as_text(blocks if faults else layout.statement),
        (*warnings, *order.warnings),
    )


def read_as_library(blocks: list[Block], original: Problem) -> SqlPage:
    """Returns the page's statement, with the library's tables and proved examples."""
    layout, schema = layout_of(_with_stars(blocks)[0]), original.signature.schema
    assert schema, "the library's problem is of the same style"
    if {t.name.upper() for t in schema.tables}.isdisjoint(t.name.upper() for t in layout.declared):
        raise OtherTablesInLibrary
    bare = tuple(
        Table(table.name, tuple(Column(each.name, each.type, each.nulls) for each in table.columns))
        for table in schema.tables
    )
    cases = [case for case in original.cases if not case.forced]
    examples = [case for case in cases if case.is_example] or cases[:1]
    rows = [[*case.arguments, case.expected] for case in examples]
    return SqlPage(schema._replace(tables=bare), rows, as_text(layout.statement))


def _with_stars(blocks: list[Block]) -> tuple[list[Block], list[Message]]:
    restored = [
        block._replace(rows=tuple([c.replace(LOST_MARK, "*") for c in row] for row in block.rows))
        for block in blocks
    ]
    return restored, [ItalicsReadAsStar()] if restored != blocks else []


def _expected_texts(table: Shown | None, width: int) -> list[list[str]] | Message:
    """Returns an expected table's cells, or why it cannot be used."""
    if not table or is_only_a_form(table):
        return say.NoExpectedRows()
    if table.is_cut_short:
        return say.RowsCutShort()
    return (len(table.header) == width and table.filled_rows()) or say.RowsRagged()


def _described_tables(databases: Databases, layout: Layout) -> tuple[Table, ...]:
    """Returns the tables with their keys, links and edges. Each step builds on the one before."""

    def replaced(columns: dict[Link, Column]) -> list[Table]:
        return [
            Table(
                table.name, tuple(columns.get(Link(table.name, c.name), c) for c in table.columns)
            )
            for table in databases.tables
        ]

    prose = sentences(layout.statement)
    databases.tables = with_keys(databases, layout.declared, prose)
    databases.tables = replaced(linked_columns(databases, prose))
    return tuple(replaced(columns_with_edges(databases, layout.task)))
