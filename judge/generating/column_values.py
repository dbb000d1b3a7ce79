"""Draws values for one column of a table, often at or next to the values in its `edges`."""

import math
from datetime import date, datetime, timedelta
from string import ascii_lowercase, digits

from judge.generating.draw import Draw
from judge.problems.cells import moment_in, number_in
from judge.problems.schema import Cell, Column, Holds, Link

_DAY = 86400
#: The largest TINYINT, which every type of integer can hold.
_MOST_TINY = 127
_WORDS = ("apple", "Berry", "cocoa", "가람", "나래", "다온")
_USUAL_RANGES: dict[Holds, tuple[Cell, Cell]] = {
    Holds.INTEGERS: (1, 100),
    Holds.DECIMALS: (1, 100),
    Holds.DATES: ("2021-01-01", "2022-12-31"),
    Holds.TIMES: ("2021-01-01", "2022-12-31"),
}


class ColumnValues:
    """Draws one column's values. Where it declares none, `examples` from the cases are used."""

    def __init__(self, column: Column, examples: list[Cell]) -> None:
        self._column, self._holds = column, column.type.holds
        self._examples = list(dict.fromkeys(each for each in examples if each is not None))
        self._step = column.step or column.type.step
        self.is_guessed = not (column.values or column.range or column.pattern or column.references)

    def draw(self, draw: Draw, edge_chance: float, least: Cell = None) -> Cell:
        """Returns a value. `least` is the row's own lower bound, where the range names a column."""
        column = self._column
        edges = list(column.edges) + (self._examples if self.is_guessed else [])
        if edges and draw.chance(edge_chance):
            edge = draw.choice(edges)
            is_exact = column.values or self._holds is Holds.TEXT
            return edge if is_exact else self._beside(draw, edge, least)
        if column.values:
            return draw.choice(column.values)
        if self._holds is Holds.TEXT:
            return self._text(draw)
        low, high = self._span(least)
        if least is not None and draw.chance(0.3):
            high = min(high, low + 3)
        return self._cell(draw.choice([low, high]) if draw.chance(0.1) else draw.int(low, high))

    def fresh(self, draw: Draw, least: Cell) -> Cell:
        """Returns a value that is unlikely to have been drawn yet, if the column leaves room."""
        if self.is_guessed and self._holds is Holds.INTEGERS:
            low, high = self._span(None)
            return self._cell(draw.int(min(low, 1), max(high, _MOST_TINY)))
        if not (self.is_guessed and self._holds is Holds.TEXT):
            return self.draw(draw, 0, least)
        like = self._text(draw)
        if any(map(str.isdigit, like)):
            return "".join(draw.choice(digits) if char.isdigit() else char for char in like)
        return (like + draw.text(ascii_lowercase, 2))[-int(self._column.type.capacity) :]

    def _text(self, draw: Draw) -> str:
        if pattern := self._column.pattern:
            alphabets = {"#": digits, "?": ascii_lowercase}
            return "".join(draw.choice(alphabets.get(char, char)) for char in pattern)
        text = str(draw.choice(self._examples or _WORDS))
        return text[: int(self._column.type.capacity)]

    def _beside(self, draw: Draw, edge: Cell, least: Cell) -> Cell:
        offsets = [0, 0, -1, 1]
        if self._holds is Holds.TIMES:
            offsets += [round(draw.int(-_DAY, _DAY) / self._step)] * 2
        low, high = self._span(least)
        near = round(self._number(edge) / self._step) + draw.choice(offsets)
        return self._cell(max(low, min(near, high)))

    def _span(self, least: Cell) -> tuple[int, int]:
        """Returns the range, counted in steps."""
        column = self._column
        if column.range:
            low, high = column.range
            if isinstance(low, Link):
                low = high if least is None else least
            numbers = [self._number(low), max(self._number(low), self._number(high))]
        else:
            known = [*self._examples, *column.edges]
            numbers = list(map(self._number, known or _USUAL_RANGES[self._holds]))
            numbers.append(max(numbers) + 2 * self._step)
        first, last = math.ceil(min(numbers) / self._step - 1e-6), max(numbers) / self._step
        if column.type.capacity:
            last = min(last, column.type.capacity / self._step - 1)
        return first, max(first, math.floor(last + 1e-6))

    def _number(self, cell: Cell) -> float:
        """Returns a cell on a scale of its own numbers, of days, or of seconds."""
        if not isinstance(cell, str):
            return cell or 0
        moment = moment_in(cell) or datetime.min
        seconds = (moment - datetime.min).total_seconds()
        return seconds if self._holds is Holds.TIMES else seconds // _DAY

    def _cell(self, steps: int) -> Cell:
        number = steps * self._step
        if self._holds is Holds.DATES:
            return str(date.min + timedelta(days=min(number, (date.max - date.min).days)))
        if self._holds is Holds.TIMES:
            most = (datetime.max - datetime.min) // timedelta(seconds=1)
            return str(datetime.min + timedelta(seconds=min(number, most)))
        return number_in(f"{number:.9f}") if isinstance(number, float) else number
