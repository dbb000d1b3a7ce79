"""Reads the tables that declare a page's schema, and their names and labels from the prose."""

import re
from typing import NamedTuple

from judge.importing.sql.prose import NAME, listed, names_in
from judge.importing.sql.shown import Shown
from judge.messages.importing_sql import NoSchema, TableUnnamed
from judge.problems.cells import parse_column_type
from judge.problems.schema import Nulls

_HEADERS = {
    "name": r"((column|field)[ _]?)?name|column|field|(컬럼|칼럼|열|필드) ?(명|이름)?|이름",
    "type": r"(data[ _]?)?type|(데이터 ?)?타입|자료형",
    "nullable": r"null(able)?|null ?(허용|여부|가능).*",
    "unique": r"unique",
    "key": r"pk|(primary )?key|기본 ?키",
    "label": r"description|comment|설명|의미",
}
_YES = re.compile(r"(?i)[TYO].*|NULL|PK|PRI.*|예|허용|가능")
_AS_SUBJECT = re.compile(rf"({NAME})\W{{0,2}}(?:테이블 ?[은는]|(?:테이블)?의? ?구조)")
_MENTIONED = re.compile(
    rf"({NAME})(?=\W{{0,2}}(?:테이블|[Tt]able)|[와과,] ?{NAME}\W{{0,2}}테이블|\))"
)
_CAPTION = re.compile(rf"\W*({NAME})\W*(?:테이블|[Tt]able)?\W*")
_LABELS = re.compile(
    rf"((?:{NAME} ?, ?)*{NAME}) ?[은는] (?:각각 )?(.+?)(?:[을를] ?(?:나타|의미|뜻)| ?입니다)"
)
_ASKS = re.compile(r"작성(해 ?주|하세요|하시오)")


class DeclaredColumn(NamedTuple):
    name: str
    #: As the page spells it.
    type: str
    nulls: Nulls
    is_key: bool = False
    is_unique: bool = False
    #: What the prose calls it.
    label: str = ""


class Declared(NamedTuple):
    name: str
    columns: list[DeclaredColumn]
    shown: Shown


def declared_tables(tables: list[Shown]) -> list[Declared]:
    """Returns the tables of the database. One like them that follows the task is the answer's."""
    prose = [sentence for table in tables for sentence in table.before]
    found: list[Declared] = []
    is_asked = False
    for table in tables:
        is_asked = is_asked or bool(found and any(map(_ASKS.search, table.before)))
        if not is_asked and (columns := declared_columns(table)):
            name = _name(table, columns, [each.name for each in found], prose)
            found.append(Declared(name, _labelled(columns, table), table))
    if not found:
        raise NoSchema
    return found


def declared_columns(table: Shown) -> list[DeclaredColumn]:
    """Returns the columns that a table declares, or none if it is a table of another sort."""
    places = {
        role: at
        for at, header in reversed(list(enumerate(table.header)))
        for role, pattern in _HEADERS.items()
        if re.fullmatch(pattern, header, re.IGNORECASE)
    }
    if not {"name", "type"} <= set(places):
        return []
    rows = [{role: "".join(row[at : at + 1]) for role, at in places.items()} for row in table.rows]
    columns = [_column(row) for row in rows if row["name"]]
    return columns if any(parse_column_type(each.type) for each in columns) else []


def _column(row: dict[str, str]) -> DeclaredColumn:
    def says(role: str) -> bool:
        return bool(_YES.fullmatch(row.get(role, "")))

    nulls = Nulls.ALLOWED if says("nullable") else Nulls.NEVER
    return DeclaredColumn(
        re.sub(r"\W+", "_", row["name"].partition("(")[0].strip(" `*")),
        re.sub(r"(?i)unsigned", "", row["type"]).strip(),
        nulls if row.get("nullable") else Nulls.DOUBTFUL,
        says("key") or "(PK)" in row["name"].upper(),
        says("unique"),
        row.get("label", ""),
    )


def _name(table: Shown, columns: list[DeclaredColumn], taken: list[str], prose: list[str]) -> str:
    """Returns a table's name: its caption, or what the prose describes, or else first mentions."""
    caption = _CAPTION.fullmatch(table.lead)
    subjects = [name for sentence in table.before for name in _AS_SUBJECT.findall(sentence)]
    others = {"SQL", *(each.name.upper() for each in columns)}
    mentioned = [
        name
        for sentence in prose + table.after
        if re.search("테이블|[Tt]able", sentence)
        for name in _MENTIONED.findall(sentence)
        if name.upper() not in others
    ]
    # Where another table follows at once, the sentences have described them all in turn.
    nearest = subjects[::-1] if table.after else subjects
    used = {name.upper() for name in taken}
    for name in [*(caption.groups() if caption else ()), *nearest, *mentioned]:
        if name.upper() not in used:
            return str(name)
    raise TableUnnamed(columns[0].name)


def _labelled(columns: list[DeclaredColumn], table: Shown) -> list[DeclaredColumn]:
    """Reads `A, B는 각각 가, 나를 나타냅니다`. A full list counts by position if it misspells."""
    own = [each.name.upper() for each in columns]
    labels: dict[str, str] = {}
    for found in filter(None, map(_LABELS.search, [*table.after[:2], *table.before])):
        names, phrases = names_in(found[1]), listed(found[2])
        if len(names) == len(phrases) and 2 * len(set(names) & set(own)) >= len(names):
            if len(names) == len(own):
                labels |= zip(own, phrases, strict=True)
            if len(names) > 1:
                labels |= zip(names, phrases, strict=True)
    return [
        each._replace(label=each.label or labels.get(each.name.upper(), "")) for each in columns
    ]
