"""Reads an expected table as the values that MySQL would return."""

import re

from judge.importing.sql.column_types import GROUPED, MOMENTS, is_null, plain_moment
from judge.importing.sql.databases import Databases
from judge.messages.base import Message
from judge.messages.importing_sql import CellReadAs
from judge.problems.cells import answer_cell
from judge.problems.schema import Cell, Holds, Rows

_ASKS_FOR_COMMAS = re.compile(r"쉼표|콤마|천 ?단위|세 ?자리마다")
_ASKS_FOR_A_FORMAT = re.compile(r"포맷|형식|형태|(?i:Y[/.]%?M)|년[/.]월")


def answer_names(header: list[str]) -> tuple[str, ...]:
    """Returns names for the answer's columns by which `order` can tell them apart."""
    names: dict[str, str] = {}
    for number, text in enumerate(header, 1):
        name = re.sub(r"(?i) (?=(asc|desc)$)", "_", " ".join(text.split())) or str(number)
        while name.casefold() in names:
            name += f"_{number}"
        names[name.casefold()] = name
    return tuple(names.values())


def read_answer(
    header: list[str], rows: list[list[str]], databases: Databases, task: str
) -> tuple[Rows, list[Message]]:
    """Returns the rows, and a warning for each column that is not read as it is spelt."""
    columns, warnings = [], list[Message]()
    for name, texts in zip(header, zip(*rows, strict=True), strict=True):
        spelt = [text for text in texts if not is_null(text)]
        values = _moments(spelt, databases, task) or _values(name, spelt, databases, task)
        columns.append([values.get(text) for text in texts])
        changed = [
            text
            for text, value in values.items()
            if value not in (text, answer_cell(text)) and not text.startswith(str(value) + ".")
        ]
        warnings += [CellReadAs(name, text, str(values[text])) for text in changed[:1]]
    return list(map(list, zip(*columns, strict=True))), warnings


def _moments(texts: list[str], databases: Databases, task: str) -> dict[str, Cell]:
    """Reads dates that are spelt as the input spells them, unless the task asks for that."""
    given = {
        text
        for link, column in databases.columns.items()
        if column.type.holds in MOMENTS
        for text in databases.spellings[link]
    }
    values: dict[str, Cell] = {text: plain_moment(text) for text in texts}
    is_respelt = any(not text.startswith(str(value)) for text, value in values.items())
    if None in values.values():
        return {}
    if is_respelt and (_ASKS_FOR_A_FORMAT.search(task) or given.isdisjoint(texts)):
        return {}
    return values


def _values(name: str, texts: list[str], databases: Databases, task: str) -> dict[str, Cell]:
    """Reads a column as numbers if all of it is, and otherwise as texts."""
    columns, has_commas = databases.columns, _ASKS_FOR_COMMAS.search(task)
    copied = {
        text: value
        for link in databases.named(name)
        if columns[link].type.holds is Holds.TEXT or not has_commas
        for text, value in databases.spellings[link].items()
    }
    if all(text in copied for text in texts):
        values = {text: copied[text] for text in texts}
    else:
        grouped = {text for text in texts if GROUPED.fullmatch(text) and not has_commas}
        values = {t: answer_cell(t.replace(",", "") if t in grouped else t) for t in texts}
    # A file has no way to write a number with an exponent in `expected`.
    are_numbers = all(
        isinstance(each, int | float) and "e" not in repr(each) for each in values.values()
    )
    return values if are_numbers else {text: text for text in texts}
