"""Matches the header of an example's table to the columns that were declared."""

from difflib import get_close_matches

from judge.importing.sql.declarations import Declared, DeclaredColumn
from judge.importing.sql.prose import squeezed

_MOST_MISSPELT = 3


def places_in(header: list[str], columns: list[DeclaredColumn]) -> dict[int, int]:
    """Returns the position in the header of each column that it has, by the column's position."""
    free = {squeezed(name): at for at, name in enumerate(header)}
    places = {
        number: free.pop(name)
        for number, column in enumerate(columns)
        for name in [squeezed(column.name)]
        if name in free
    }
    if len(free) > _MOST_MISSPELT:
        return places
    for number, column in enumerate(columns):
        close = get_close_matches(squeezed(column.name), free, 1, 0.75) if free else []
        if close and number not in places:
            places[number] = free.pop(close[0])
    left = [number for number in range(len(columns)) if number not in places]
    is_renamed = len(left) == 1 and left == list(free.values()) and len(header) == len(columns) > 2
    return places | {left[0]: left[0]} if is_renamed else places


def likeness(header: list[str], table: Declared) -> float:
    """Returns the share of the columns of both that they have in common."""
    common = len(places_in(header, table.columns))
    return common / (len(header) + len(table.columns) - common)
