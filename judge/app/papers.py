"""Finds the past papers' problems, in the workspace or the library."""

from dataclasses import dataclass

from judge.app.context import Context
from judge.practice.papers import PAPERS, Paper
from judge.workspace.shelf import Entry


@dataclass(frozen=True)
class FoundPaper:
    paper: Paper
    #: In the paper's order.
    entries: list[Entry]
    #: The ids that no problem here has.
    missing: list[int]

    @property
    def is_complete(self) -> bool:
        return self.paper.is_counted and not self.missing


def list_papers(context: Context) -> list[FoundPaper]:
    return [find_problems(context, paper) for paper in PAPERS]


def find_problems(context: Context, paper: Paper) -> FoundPaper:
    found = {number: context.catalog.with_key(number) for number in paper.ids}
    missing = [number for number, entry in found.items() if entry is None]
    return FoundPaper(paper, [entry for entry in found.values() if entry], missing)
