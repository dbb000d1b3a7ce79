"""The ways in which a field writes a number: plainly, padded, as a time or as a date."""

import re
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

_TIME = re.compile(r"\d\d(:\d\d){1,2}(?P<decimals>\.\d{1,6})?", re.ASCII)
_DATE = re.compile(r"\d{4}([-./])\d\d\1\d\d", re.ASCII)
_NUMBER = re.compile(r"-?\d{1,30}", re.ASCII)


class Notation(NamedTuple):
    #: Raises a ValueError for a text that it cannot read. Unlike `read`, it takes `007` for 7.
    parse: Callable[[str], int]
    write: Callable[[int], str]
    #: Matches at least as much of a text as a value can take.
    pattern: re.Pattern[str]
    is_number: bool = False

    def read(self, text: str) -> int | None:
        """Returns the number that is written exactly like this, if there is one."""
        try:
            number = self.parse(text)
            return number if self.write(number) == text else None
        except ValueError:
            return None


def notation_of(example: str) -> Notation | None:
    """Returns the notation that a range's least value is written in."""
    if _NUMBER.fullmatch(example):
        is_padded = example[0] == "0" and len(example) > 1
        write = f"{{:0{len(example)}}}".format if is_padded else str
        return Notation(int, write, _NUMBER, is_number=True)
    shape = re.compile(re.sub(r"\d", "[0-9]", re.escape(example)))
    if found := _TIME.fullmatch(example):
        units = [60] * example.count(":")
        units += [10 ** (len(found["decimals"]) - 1)] if found["decimals"] else []
        template = re.sub(r"\d+", lambda digits: f"{{:0{len(digits[0])}}}", example)
        return Notation(partial(_ticks, units), partial(_time, units, template), shape)
    if found := _DATE.fullmatch(example):
        mark = found[1]
        return Notation(
            lambda text: date.fromisoformat(text.replace(mark, "-")).toordinal(),
            lambda day: date.fromordinal(day).isoformat().replace("-", mark),
            shape,
        )
    return None


def _ticks(units: list[int], text: str) -> int:
    total, *parts = map(int, text.replace(".", ":").split(":"))
    for unit, part in zip(units, parts, strict=True):
        total = total * unit + part
    return total


def _time(units: list[int], template: str, ticks: int) -> str:
    parts = []
    for unit in reversed(units):
        ticks, part = divmod(ticks, unit)
        parts.append(part)
    return template.format(ticks, *reversed(parts))
