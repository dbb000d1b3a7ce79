"""Source code as a tree-sitter tree, and changes to its text."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tree_sitter import Language, Node, Parser


class Replacement(NamedTuple):
    """New text for a span of a source. The offsets count the bytes of its UTF-8."""

    start: int
    end: int
    text: str


class Wrapping(NamedTuple):
    """Text to put on both sides of a span of the source."""

    start: int
    end: int
    opening: str
    closing: str


def parse(grammar: object, source: str) -> Node:
    """Returns the root of a source's tree. `grammar` is a grammar package's `language()`."""
    return Parser(Language(grammar)).parse(source.encode()).root_node


def parts(node: Node) -> list[Node]:
    """Returns a node's named children, without comments."""
    return [each for each in node.named_children if not each.is_extra]


def descendants(node: Node) -> Iterator[Node]:
    """Yields a node and every named node under it, in the order of the source."""
    stack = [node]
    while stack:
        yield (node := stack.pop())
        stack += reversed(node.named_children)


def ancestors(node: Node) -> Iterator[Node]:
    """Yields the nodes round a node, the nearest first."""
    while node.parent:
        yield (node := node.parent)


def text_of(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def replaced(source: str, replacements: Iterable[Replacement]) -> str:
    """Applies replacements that do not overlap. Insertions at one place keep their order."""
    data, pieces, done = source.encode(), [], 0
    for start, end, text in sorted(replacements, key=lambda each: each[:2]):
        pieces += [data[done:start], text.encode()]
        done = end
    return b"".join([*pieces, data[done:]]).decode()


def wrapping(node: Node, opening: str, closing: str = ")") -> Wrapping:
    """Returns the wrapping of a whole node. By default it closes a call that `opening` begins."""
    return Wrapping(node.start_byte, node.end_byte, opening, closing)


def wrapped(source: str, wrappings: Sequence[Wrapping], *others: Replacement) -> str:
    """Applies wrappings that may be nested. Of two with one span, the earlier is outside."""
    outer_first = sorted(wrappings, key=lambda each: (each.start, -each.end))
    closings = [Replacement(each.end, each.end, each.closing) for each in reversed(outer_first)]
    openings = [Replacement(each.start, each.start, each.opening) for each in outer_first]
    return replaced(source, [*closings, *openings, *others])
