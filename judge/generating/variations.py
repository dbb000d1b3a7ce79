"""Makes inputs by changing an example a little.

Such inputs tend to obey even the rules of the page that the importer did not understand.
"""

import re
from collections.abc import Callable
from typing import Any

from judge.generating.addresses import Address, addresses, read, write
from judge.generating.draw import Draw
from judge.problems.copying import copy_of
from judge.problems.model import Problem
from judge.problems.size import cells

FAMILY = "examples"
_MOST_CELLS, _MOST_EDITS, _TRIES_FOR_AN_EDIT = 2000, 4, 12
#: Words with which a page guarantees something that no bound or format expresses.
_PROMISE = re.compile(
    r"(?:경우|입력|것)만|경우는[^.]{0,12}(?:없|주어지지)|잘못|항상|보장|반드시|모순|주어지지 않"
)
_TOKEN = re.compile(r"[0-9]+|[A-Za-z]+|.", re.DOTALL)


class Variations:
    def __init__(self, problem: Problem, is_allowed: Callable[[list[Any]], bool]) -> None:
        self._kinds = list(problem.signature.params.values())
        self._is_allowed = is_allowed
        self.examples = [
            case.arguments
            for case in problem.cases
            if not case.forced
            and cells(case.arguments) <= _MOST_CELLS
            and is_allowed(case.arguments)
        ]
        self.has_promises = any(map(_PROMISE.search, problem.not_understood))

    def make(self, draw: Draw) -> list[Any]:
        """Returns an example after a few edits, each of which leaves it allowed."""
        arguments = draw.choice(self.examples)
        edits = [
            self._remove,
            self._remove,
            self._insert,
            self._swap,
            self._replace,
            self._shift_number,
        ]
        for _ in range(draw.int(1, 2 if self.has_promises else _MOST_EDITS)):
            for _ in range(_TRIES_FOR_AN_EDIT):
                edited = copy_of(arguments)
                position = draw.int(0, len(edited) - 1)
                draw.choice(edits)(draw, edited, position)
                if edited != arguments and self._is_allowed(edited):
                    arguments = edited
                    break
        return arguments

    def _remove(self, draw: Draw, arguments: list[Any], position: int) -> None:
        """Takes out one element, or the end of a list."""
        if isinstance(arguments[position], list | str) and (length := len(arguments[position])) > 1:
            start = draw.int(0, length - 1)
            end = length if start and draw.chance(0.5) else start + 1
            self._resize(arguments, position, lambda items: items[:start] + items[end:])

    def _insert(self, draw: Draw, arguments: list[Any], position: int) -> None:
        if isinstance(arguments[position], list | str) and (length := len(arguments[position])):
            at, copied = draw.int(0, length), draw.int(0, length - 1)
            self._resize(
                arguments, position, lambda xs: xs[:at] + xs[copied : copied + 1] + xs[at:]
            )

    def _resize(self, arguments: list[Any], position: int, change: Callable[[Any], Any]) -> None:
        """Changes a list's length.

        If the input is then illegal, also changes the lists of the same length, and the numbers
        that give that length.
        """
        before, original = len(arguments[position]), list(arguments)
        if isinstance(arguments[position], str) and not _is_plain(arguments[position]):
            return
        arguments[position] = change(arguments[position])
        if self._is_allowed(arguments):
            return
        for at, value in enumerate(original):
            if isinstance(value, list) and len(value) == before:
                is_square = all(isinstance(row, list | str) and len(row) == before for row in value)
                arguments[at] = change(list(map(change, value)) if is_square else value)
            elif type(value) is int and value - before in (0, 1):
                arguments[at] += len(change(original[position])) - before

    def _swap(self, draw: Draw, arguments: list[Any], position: int) -> None:
        if isinstance(items := arguments[position], list) and len(items) > 1:
            one, other = draw.sample(range(len(items)), 2)
            items[one], items[other] = items[other], items[one]

    def _replace(self, draw: Draw, arguments: list[Any], position: int) -> None:
        """Replaces a value, or a piece of a text, by one from the same place in some example."""
        if not (place := self._place(draw, arguments, position)):
            return
        other = draw.choice(self.examples)
        alike = [each for each in self._leaves(other, position) if each[2:] == place[2:]]
        old, new = read(arguments, place), read(other, draw.choice(alike)) if alike else None
        if isinstance(old, str) and isinstance(new, str) and old and draw.chance(0.7):
            new = _with_a_piece_of(draw, old, new)
        write(arguments, place, old if new is None else new)

    def _shift_number(self, draw: Draw, arguments: list[Any], position: int) -> None:
        place = self._place(draw, arguments, position)
        if place and type(number := read(arguments, place)) is int:
            write(arguments, place, number + draw.choice([-1, 1, -2, 2]))

    def _place(self, draw: Draw, arguments: list[Any], position: int) -> Address | None:
        return draw.choice(leaves) if (leaves := self._leaves(arguments, position)) else None

    def _leaves(self, arguments: list[Any], position: int) -> list[Address]:
        return addresses(arguments, (position,), self._kinds[position].depth)


def _is_plain(text: str) -> bool:
    return text.isdecimal() or text.replace(" ", "").isalpha()


def _with_a_piece_of(draw: Draw, text: str, other: str) -> str:
    """Replaces a number, a word or a mark by one of its own sort. In a plain word, a letter."""
    if re.fullmatch(r"[A-Za-z]+|[0-9]+|[A-Z.#]+", text) and other:
        at = draw.int(0, len(text) - 1)
        return text[:at] + draw.choice(other) + text[at + 1 :]
    pieces, others = _TOKEN.findall(text), _TOKEN.findall(other)
    places = [at for at, piece in enumerate(pieces) if piece.isalnum()]
    if places:
        at = draw.choice(places)
        is_record = len(others) == len(pieces) and " " in text  # Then each place has a meaning.
        alike = others[at : at + 1] if is_record else others
        alike = [
            each for each in alike if each.isalnum() and each.isdigit() == pieces[at].isdigit()
        ]
        pieces[at] = draw.choice(alike or [pieces[at]])
    return "".join(pieces)
