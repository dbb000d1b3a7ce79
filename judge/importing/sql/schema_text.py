"""Writes a schema as the `tables`, `columns` and `order` of a problem file."""

import re

from judge.problems.schema import Column, Link, Nulls, Schema
from judge.problems.speller import Speller

_SPELLER = Speller("utf-8")


def schema_lines(schema: Schema) -> list[str]:
    """Returns the schema's lines, without `values`, `step` and `pattern`, which no page gives."""
    lines = ["tables:"]
    for table in schema.tables:
        lines.append(f"  {_word(table.name)}:")
        lines += [f"    {_word(column.name)}: {_declaration(column)}" for column in table.columns]
    lines.append(f"columns: [{', '.join(map(_word, schema.columns))}]")
    if schema.order == tuple(range(len(schema.columns))):
        return lines
    order = ", ".join(_word(schema.columns[at]) for at in schema.order)
    return [*lines, f"order: [{order}]" if order else "order: any"]


def _word(text: str) -> str:
    return text if re.fullmatch(r"\w[\w.()]*", text) else _SPELLER.flow(text)


def _declaration(column: Column) -> str:
    ends = [end.column if isinstance(end, Link) else end for end in column.range or ()]
    facts = {
        "key": column.is_key and "true",
        "unique": column.is_unique and "true",
        "nullable": column.nulls is not Nulls.NEVER and column.nulls.value,
        "references": column.references and _word(str(column.references)),
        "matches": column.matches and _word(str(column.matches)),
        "range": ends and _SPELLER.flow(ends),
        "edges": column.edges and _SPELLER.flow(list(column.edges)),
    }
    stated = "".join(f", {key}: {value}" for key, value in facts.items() if value)
    kind = _word(column.type.name)
    return f"{{type: {kind}{stated}}}" if stated else kind
