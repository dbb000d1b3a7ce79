"""Whether a database keeps what its schema declares: NULLs, keys and references."""

from judge.messages import sql as say
from judge.messages.base import Message
from judge.problems.schema import Link, Nulls, Rows, Schema, Table, as_compared


def violation(schema: Schema, tables: list[Rows]) -> Message | None:
    """Returns the first rule of the schema that the tables break."""
    for table, rows in zip(schema.tables, tables, strict=True):
        for at, column in enumerate(table.columns):
            cells, place = [row[at] for row in rows], str(Link(table.name, column.name))
            if None in cells and (column.nulls is Nulls.NEVER or column.is_key):
                return say.NullNotAllowed(place)
            if column.references:
                parent, position = schema.place_of(column.references)
                known = {None, *(as_compared(row[position]) for row in tables[parent])}
                for cell in cells:
                    if as_compared(cell) not in known:
                        return say.ReferenceUnmatched(place, cell, str(column.references))
        if repeated := repeated_key(table, rows):
            return say.KeyRepeated(table.name, [table.columns[at].name for at in repeated])
    return None


def repeated_key(table: Table, rows: Rows) -> list[int] | None:
    """Returns the positions of a unique set of columns in which two rows agree."""
    for positions in table.unique_sets:
        keys = [tuple(as_compared(row[at]) for at in positions) for row in rows]
        without_nulls = [key for key in keys if None not in key]
        if len(set(without_nulls)) < len(without_nulls):
            return positions
    return None
