"""Finds the examples among a page's blocks."""

import re
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

from judge.importing.blocks import Block, SkippedError, in_sections
from judge.importing.columns import is_aside, is_result_name, parameter_name
from judge.importing.html_blocks import LOST_MARK
from judge.importing.literals import is_abridged, looks_like_number, read_column
from judge.importing.text_blocks import split_outside
from judge.kinds import stdio
from judge.problems.model import Signature
from judge.problems.types import UNKNOWN, ValueType

_LABEL = re.compile(r"(입력|출력)\s*(?:예시|예|값)?\s*#?\s*\d*\s*([:：]\s*(.*))?", re.DOTALL)


class NoExamplesError(SkippedError):
    pass


class Examples(NamedTuple):
    signature: Signature
    #: The arguments, then the expected value.
    rows: list[list[Any]]
    warnings: list[str]
    style: str = "function"


class _Cells(NamedTuple):
    #: Empty if the page names no parameters.
    names: list[str]
    rows: list[list[str]]


def find_examples(
    blocks: list[Block], starter: Signature | None, others: list[Signature]
) -> Examples:
    """`starter` settles the signature. One of `others`, from people's solutions, only may."""
    sections = in_sections(blocks)
    cells = _from_tables(sections)
    if not cells and (texts := _from_standard_streams(blocks)):
        return Examples(stdio.SIGNATURE, texts, [], "stdio")
    if not (cells := cells or _from_prose(blocks)):
        raise NoExamplesError("no examples")
    prose = " ".join(block.text for block in blocks)
    if starter:
        return _typed(cells, starter, prose)
    for other in sorted(others, key=lambda each: each.returns == UNKNOWN):
        if set(other.params) == set(cells.names):
            with suppress(SkippedError):
                return _typed(cells, other, prose)
    return _typed(cells, None, prose)


def _from_tables(sections: list[tuple[str, Block]]) -> _Cells | None:
    """Those under an examples heading come first. Tables with the same columns are joined."""
    tables = [
        (section == "examples", block.rows) for section, block in sections if len(block.rows) > 1
    ]
    for is_headed, needs_result in ((True, True), (True, False), (False, True)):
        found = [_columns(rows, needs_result) for headed, rows in tables if headed == is_headed]
        if usable := [cells for cells in found if cells]:
            names = usable[0].names
            return _Cells(
                names, [row for each in usable if each.names == names for row in each.rows]
            )
    return None


def _columns(rows: tuple[list[str], ...], needs_result: bool) -> _Cells | None:
    is_even = len(set(map(len, rows))) == 1
    is_transposed = is_even and any(is_result_name(row[0]) for row in rows[1:])
    if is_transposed and not any(map(is_result_name, rows[0])):
        has_header = (
            not rows[0][0].isascii() or not rows[0][0].isidentifier() or "param" in rows[0][0]
        )
        rows = tuple(map(list, zip(*rows[has_header:], strict=True)))
    headers, *body = rows
    if needs_result and not any(map(is_result_name, headers)):
        return None
    if not is_even:
        raise SkippedError("the rows of the examples table differ in length")
    kept = [
        at for at, header in enumerate(headers) if not is_aside(header, [row[at] for row in body])
    ]
    if not kept or (len(kept) < 2 and not needs_result):
        return None
    result = ([at for at in kept if is_result_name(headers[at])] or kept)[-1]
    inputs = [at for at in kept if at != result]
    names = [parameter_name(headers[at], position) for position, at in enumerate(inputs)]
    names = [f"{name}_{at + 1}" if name in names[:at] else name for at, name in enumerate(names)]
    return _Cells(names, [[row[at] for at in (*inputs, result)] for row in body if any(row)])


def _from_standard_streams(blocks: list[Block]) -> list[list[Any]]:
    rows, given = [], ""
    for label, code in pairwise(blocks):
        if code.kind == "code" and (found := _LABEL.fullmatch(label.text)):
            if found[1] == "입력":
                given = code.text
            else:
                rows.append([given, code.text])
                given = ""
    return rows


def _from_prose(blocks: list[Block]) -> _Cells | None:
    """입력: [1, 2], 3 and then 출력: 6. Arguments may be written as `name = value`."""
    text = "\n".join(block.text for block in blocks)
    pairs = re.findall(
        r"(?ms)^입력\s*[:：]\s*((?:(?!^입력).){1,5000}?)\s*^출력\s*[:：]\s*(\[[^가-힣]*\]$|[^\n]+)",
        text,
    )
    rows, names = [], []
    for given, expected in pairs:
        parts = [
            re.fullmatch(r"(?s)(?:([A-Za-z_]\w*) *= *)?(.*)", each)
            for each in split_outside(given, r",\s+|\n")
        ]
        names = [part[1] for part in parts if part and part[1]]
        rows.append([*(part[2] for part in parts if part), expected.strip()])
    if len(set(map(len, rows))) > 1:
        raise SkippedError("its examples have different numbers of arguments")
    return _Cells(names if len(names) == len(rows[0]) - 1 else [], rows) if rows else None


def _typed(cells: _Cells, signature: Signature | None, prose: str) -> Examples:
    rows = [row for row in cells.rows if not any(map(is_abridged, row))]
    warnings = ["an example that the page abridges was left out"] * (len(rows) < len(cells.rows))
    if not rows:
        raise SkippedError("no examples are written out in full")
    if any(LOST_MARK in cell for row in rows for cell in row):
        warnings.append("italics in an example were read as `*`; compare it with the page")
    *columns, results = (
        [cell.replace(LOST_MARK, "*") for cell in each] for each in zip(*rows, strict=True)
    )
    names = cells.names or [f"arg{at + 1}" for at in range(len(columns))]
    wanted = {
        name: _said_to_be_text(name, column, prose)
        for name, column in zip(names, columns, strict=True)
    }
    if signature:
        if len(signature.params) != len(columns):
            counts = f"{len(signature.params)} parameters, and the examples have {len(columns)}"
            raise SkippedError(f"the starter code has {counts}")
        if set(signature.params) == set(names):
            columns = [columns[names.index(name)] for name in signature.params]
        wanted = {
            n: kind if kind.scalar else wanted.get(n, kind) for n, kind in signature.params.items()
        }
    read = [
        read_column(name, column, wanted[name])
        for name, column in zip(wanted, columns, strict=True)
    ]
    expected, returns = read_column("result", results, signature.returns if signature else UNKNOWN)
    params = {name: kind for name, (_, kind) in zip(wanted, read, strict=True)}
    for (name, kind), column in zip(
        [*params.items(), ("result", returns)], [*columns, results], strict=True
    ):
        if not signature and kind == ValueType(str) and any(map(looks_like_number, column)):
            warnings.append(f"`{name}` has unquoted digits, and was read as text")
    values = [list(row) for row in zip(*(each for each, _ in read), expected, strict=True)]
    return Examples(Signature(params, returns, bool(cells.names or signature)), values, warnings)


def _said_to_be_text(name: str, column: list[str], prose: str) -> ValueType:
    """Older pages leave the quotes off, even round digits."""
    is_said = all(map(str.isdigit, column)) and re.search(
        rf"문자열 {re.escape(name)} ?[이가을를은는과와의,]", prose
    )
    return ValueType(str) if is_said else UNKNOWN
