"""The tables that a page shows, each with the sentences round it."""

import re
from itertools import pairwise
from typing import NamedTuple

from judge.importing.blocks import Block
from judge.importing.sql.prose import sentences

_GAP = r"\.{2,}|[…⋮⋯︙]+|[·ㆍ]{3}"
_CUT = re.compile(rf"(?:{_GAP})|[\W]{{0,9}}(?:이하|중간|나머지)? ?(?:생략|중략|후략)[\W]{{0,9}}")
_PARTIAL = re.compile(r"일부(만|분|입니다|[는가] (다음|아래))")


class Shown(NamedTuple):
    header: list[str]
    rows: list[list[str]]
    #: Its position among the page's blocks.
    at: int
    #: The sentences since the table before it, and those up to the next.
    before: list[str]
    after: list[str]

    @property
    def lead(self) -> str:
        """The sentence that introduces it."""
        return self.before[-1] if self.before else ""

    @property
    def is_cut_short(self) -> bool:
        texts = [*self.header, *(cell for row in self.rows for cell in row)]
        follower = self.after[0] if self.after else ""
        is_said = _PARTIAL.search(self.lead) or re.search("[생중후]략", self.lead + follower)
        return bool(is_said or any(map(_CUT.fullmatch, [*texts, follower])))

    def filled_rows(self) -> list[list[str]] | None:
        """Returns the rows with the blank cells that a copy drops from their ends.

        Returns None if a row has more cells than the header.
        """
        width = len(self.header)
        if any(any(row[width:]) for row in self.rows):
            return None
        return [(row + [""] * width)[:width] for row in self.rows]


def shown_tables(blocks: list[Block]) -> list[Shown]:
    places = [at for at, block in enumerate(blocks) if block.rows]
    prose = [sentences(blocks[a + 1 : b]) for a, b in pairwise([-1, *places, len(blocks)])]
    return [
        Shown(blocks[at].rows[0], list(blocks[at].rows[1:]), at, prose[number], prose[number + 1])
        for number, at in enumerate(places)
    ]


def split_at_headers(table: Shown, columns: set[str]) -> list[Shown]:
    """Returns the tables that a copy ran together, as nothing stood between them."""

    def is_header(row: list[str]) -> bool:
        return 2 * sum(cell.upper() in columns for cell in row) > max(len(row), 2)

    rows = [table.header, *table.rows]
    starts = [at for at, row in enumerate(rows) if not at or is_header(row)]
    return [
        Shown(
            rows[start],
            rows[start + 1 : end],
            table.at,
            [] if start else table.before,
            [] if end < len(rows) else table.after,
        )
        for start, end in pairwise([*starts, len(rows)])
    ]
