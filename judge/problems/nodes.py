"""The parts of a YAML document: text, with where it starts and ends."""

import re
from functools import cached_property


class Scalar:
    __slots__ = ("end", "plain", "start", "text")

    def __init__(self, text: str, plain: bool, start: int, end: int) -> None:
        self.text = text
        self.plain = plain
        self.start = start
        self.end = end


class Sequence:
    def __init__(self, items: "list[Node]", flow: bool, start: int, end: int) -> None:
        self.items = items
        self.flow = flow
        self.start = start
        self.end = end


class Integers(Sequence):
    """A long list of ordinary integers, as most large inputs are. It is read in bulk."""

    def __init__(self, numbers: list[int], text: str, start: int, end: int) -> None:
        self.numbers = numbers
        self._text = text
        self.flow, self.start, self.end = True, start, end

    @cached_property
    def items(self) -> "list[Node]":  # type: ignore[override]
        found = re.compile("[-0-9]+").finditer(self._text, self.start, self.end)
        return [Scalar(each[0], True, *each.span()) for each in found]


class Mapping:
    def __init__(self, flow: bool, start: int, end: int) -> None:
        self.keys: dict[str, Scalar] = {}
        self.values: dict[str, Node] = {}
        self.flow = flow
        self.start = start
        self.end = end


Node = Scalar | Sequence | Mapping


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and node.plain and not node.text
