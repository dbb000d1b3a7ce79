"""Parses SQL column types as the site writes them, and checks cells against them."""

import json
import re
from contextlib import suppress
from datetime import datetime
from typing import Any

from judge.messages.sql import BadAnswerCell, CellDoesNotFit
from judge.problems.scalars import NULLS
from judge.problems.schema import Cell, ColumnType, Holds

_TYPE = re.compile(r"([A-Z]+)2?(?:\((?:N|(\d{1,5})(?:,(\d{1,2}))?)\))?")
_INTEGER_BITS = {"TINYINT": 8, "SMALLINT": 16, "INT": 32, "INTEGER": 32, "BIGINT": 64}
_USUAL_LENGTH, _MOST_VARCHAR, _MOST_TEXT = 255, 4000, 16_000
_PLAIN_TYPES = {
    "FLOAT": ColumnType("FLOAT", Holds.DECIMALS, 1e38, 0.5),  # Halves are exact in binary.
    "DOUBLE": ColumnType("DOUBLE", Holds.DECIMALS, 1e308, 0.5),
    "TEXT": ColumnType("TEXT", Holds.TEXT, _MOST_TEXT),
    "DATE": ColumnType("DATE", Holds.DATES),
    "DATETIME": ColumnType("DATETIME", Holds.TIMES),
    "TIMESTAMP": ColumnType("DATETIME", Holds.TIMES),  # A real one varies by time zone.
}
_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,65}(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?")
_NEEDS_QUOTES = re.compile(r"""\A\Z|\A\s|\s\Z|[\t\r\n]|\A(["']).*\1\Z""")
_MOMENT = re.compile(
    r"([1-9]\d{3})[-/.](\d\d?)[-/.](\d\d?)(?:[ T](\d\d?):(\d\d)(?::(\d\d))?)?", re.ASCII
)


def parse_column_type(text: str) -> ColumnType | None:
    if not (found := _TYPE.fullmatch("".join(text.upper().split()))):
        return None
    name, size, places = found[1], int(found[2] or 0), int(found[3] or 0)
    if name in ("VARCHAR", "CHAR"):
        length = size or _USUAL_LENGTH
        if length > _MOST_VARCHAR:
            return _PLAIN_TYPES["TEXT"]
        return ColumnType(f"VARCHAR({length})", Holds.TEXT, length)
    if name in ("DECIMAL", "NUMERIC", "NUMBER") and places:
        kind = f"DECIMAL({size},{places})", Holds.DECIMALS, 10 ** (size - places), 10**-places
        return ColumnType(*kind) if places <= size <= 15 else None
    if name in ("DECIMAL", "NUMERIC", "NUMBER"):
        name = "BIGINT" if size > 9 else "INT"
    if name in _INTEGER_BITS:
        return ColumnType(name, Holds.INTEGERS, 2 ** (_INTEGER_BITS[name] - 1))
    return _PLAIN_TYPES.get(name)


def number_in(text: str) -> int | float | None:
    """Parses a number, or returns None. `4.50` is 4.5, and `30.0` is 30."""
    if not _NUMBER.fullmatch(text):
        return None
    whole, _, fraction = text.partition(".")
    if "e" not in text.lower() and not fraction.strip("0"):
        return int(whole) if whole.strip("+-") else 0
    return float(text)


def moment_in(text: str) -> datetime | None:
    if found := _MOMENT.fullmatch(text):
        year, month, day, hour, minute, second = (int(each or 0) for each in found.groups())
        with suppress(ValueError):
            return datetime(year, month, day, hour, minute, second)
    return None


def checked_cell(value: Any, kind: ColumnType, column: str) -> Cell:
    """Converts a number or a text to a cell of that column type, or raises an InputError."""
    if value is None:
        return None
    is_scalar = type(value) in (str, float) or (type(value) is int and abs(value) < 10**65)
    if not is_scalar or (cell := _converted(str(value), kind)) is None:
        raise CellDoesNotFit(column, kind.name, value if is_scalar else type(value).__name__)
    return cell


def _converted(text: str, kind: ColumnType) -> Cell:
    if kind.holds is Holds.TEXT:
        return text if len(text) <= kind.capacity and _is_encodable(text) else None
    if kind.holds in (Holds.INTEGERS, Holds.DECIMALS):
        number = number_in(text)
        if number is None or (kind.holds is Holds.INTEGERS and number % 1):
            return None
        if not -kind.capacity - (kind.holds is Holds.INTEGERS) < number < kind.capacity:
            return None
        return int(number) if kind.holds is Holds.INTEGERS else number
    if not (moment := moment_in(text)):
        return None
    if kind.holds is Holds.TIMES:
        return str(moment)
    return str(moment.date()) if moment.time() == datetime.min.time() else None


def _is_encodable(text: str) -> bool:
    return text.isascii() or not re.search("[\ud800-\udfff]", text)


def answer_cell(text: str) -> Cell:
    """Parses an unquoted cell of an expected row. Digits with a leading zero stay text."""
    if text in NULLS:
        return None
    number = None if re.match(r"\+|-?0\d|[^.]*[eE]", text) else number_in(text)
    return text if number is None else number


def checked_answer_cell(value: Any) -> Cell:
    is_number = type(value) in (int, float) and abs(value) < 1e308
    if not (value is None or is_number or (type(value) is str and _is_encodable(value))):
        raise BadAnswerCell()
    return value  # type: ignore[no-any-return]


def cell_text(cell: Cell) -> str:
    return "NULL" if cell is None else str(cell)


def cell_as_typed(cell: Cell) -> str:
    """Returns a cell's text, in quotes if it would be taken for something else without them."""
    if isinstance(cell, str) and (cell in NULLS or _NEEDS_QUOTES.search(cell)):
        return json.dumps(cell, ensure_ascii=False)
    return cell_text(cell)
