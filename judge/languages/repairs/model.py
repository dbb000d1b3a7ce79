"""What a language offers to the clues that change a solution's source and run it again."""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from tree_sitter import Node

from judge.languages.syntax import Replacement
from judge.messages.base import Message

#: A source with more characters than this gets no repairs.
MOST_CHARACTERS = 20_000
_REPORT = re.compile(r"@judge-watch (\d{1,9}) (\w+) ([-+\w.]{1,40});")


class Trap(NamedTuple):
    """A place that may have fallen into a trap of the language, and how to get it out."""

    explanation: Message
    line: int
    repair: tuple[Replacement, ...]


class Watched(NamedTuple):
    """A copy of a source that prints a report when it meets a trap that has no safe repair.

    A report is `@judge-watch LINE EVENT VALUE;`, and is printed once for each line.
    """

    source: str
    #: The explanation of each event, by its name. Its one field is the value.
    explanations: dict[str, type[Message]]

    def reports_in(self, output: str) -> dict[tuple[int, str], Message]:
        """Returns the explanations by their lines and events, in the order that they happened."""
        return {
            (int(line), event): self.explanations[event](value)
            for line, event, value in _REPORT.findall(output)
            if event in self.explanations
        }


class Rank(IntEnum):
    """The kinds of edit, from the one that is likeliest to be what the author meant."""

    BOUNDARY = auto()
    DROPPED_OFFSET = auto()
    OPPOSITE = auto()
    ADDED_OFFSET = auto()
    SIMILAR_VARIABLE = auto()
    ORDER = auto()
    DROPPED_CODE = auto()
    CONSTANT = auto()
    OPERATOR = auto()
    OTHER_OFFSET = auto()
    VARIABLE = auto()


class Edit(NamedTuple):
    rank: Rank
    line: int
    change: Replacement
    #: The smallest expression or statement that holds the change, if the source has a tree.
    node: Node | None = None
    #: If it swaps two statements: the line of the second.
    swapped_line: int | None = None


class Switch(NamedTuple):
    """One program that can run any of many edits, so that none needs a build of its own.

    Its `solution` takes a selector, a limit on its steps, and then the solution's own arguments.
    Past the limit it crashes.
    """

    source: str
    #: The selector of each edit that it holds.
    selectors: dict[Edit, int | str]
    #: The selector that runs the solution as it is.
    unedited: int | str
    #: The edit on each of the program's lines, by which a compile error is traced to its cause.
    edits_by_line: dict[int, Edit]
    #: Whether its harness can make many calls in one process.
    can_batch: bool = True

    def edit_at(self, line: int) -> Edit | None:
        """Returns the edit on a line of the program, or else the nearest."""
        nearest = min(self.edits_by_line, key=lambda each: abs(each - line), default=0)
        return self.edits_by_line.get(nearest)


class Repairs:
    """The changes that could be made to one source. Each is a guess until it has been run."""

    #: About how long one build takes. The search for clues is given that much longer.
    build_seconds = 0.0

    def __init__(self, source: str) -> None:
        self.source = source

    @property
    def is_readable(self) -> bool:
        """Whether the source can be worked on. If not, no other method may be called.

        A carriage return with no line feed is refused, since lines are counted by line feeds.
        """
        return len(self.source) <= MOST_CHARACTERS and not re.search(r"\r(?!\n)", self.source)

    def traps(self) -> Iterable[Trap]:
        """Yields the possible traps, the likeliest first."""
        return ()

    def watched(self) -> Watched | None:
        """Returns a copy that reports traps as it runs, or None if there is nothing to watch."""
        return None

    def edits(self) -> Iterable[Edit]:
        """Yields the small edits, in any order."""
        return ()

    def switch(self, edits: Sequence[Edit]) -> Switch | None:
        """Returns one program that can run any of these edits, if one can be written."""
        return None
