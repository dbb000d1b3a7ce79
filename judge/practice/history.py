"""Past submissions."""

from __future__ import annotations

import json
from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from judge.practice.database import transaction
from judge.problems.errors import (
    OldInputError,
)
from judge.sandbox.model import MB

if TYPE_CHECKING:
    from judge.grading.targets import Subject
    from judge.practice.marking import Mark, Score


class CaseRecord(NamedTuple):
    name: str
    is_timed: bool
    verdict: str | None
    time_ms: float | None
    memory_mb: float | None


class Record(NamedTuple):
    id: int
    at: float
    problem: str
    tags: list[str]
    language: str
    path: str
    source: str
    accuracy: float
    efficiency: float
    total: float
    cases: list[CaseRecord]


class TagStanding(NamedTuple):
    tag: str
    problems: int
    solved: int
    #: Over all the submissions, so that many tries before a pass still show.
    mean_score: float


def case_record(mark: Mark) -> CaseRecord:
    test, result, _ = mark
    if result is None:
        return CaseRecord(test.name, test.is_timed, None, None, None)
    figures = round(result.outcome.seconds * 1000, 3), round(result.outcome.peak / MB, 1)
    return CaseRecord(test.name, test.is_timed, result.verdict.name, *figures)


def record(root: Path, subject: Subject, at: float, marks: list[Mark], score: Score) -> int:
    """Returns the submission's number."""
    problem, solution = subject.problem, subject.solution
    path = solution.path.absolute()
    place = (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()
    about = problem.name, json.dumps(problem.tags), solution.language.name, place, solution.source
    storable = [text.encode(errors="replace").decode() for text in about]
    with transaction(root, writing=True) as database:
        insert = "INSERT INTO submissions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        number = database.execute(insert, (at, *storable, *score)).lastrowid or 0
        rows = [(number, position, *case_record(mark)) for position, mark in enumerate(marks)]
        database.executemany("INSERT INTO cases VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
    return number


def records(root: Path) -> list[Record]:
    """Oldest first."""
    with transaction(root) as database:
        cases = defaultdict(list)
        in_order = database.execute("SELECT * FROM cases ORDER BY submission, position")
        for number, _, name, is_timed, *rest in in_order:
            cases[number].append(CaseRecord(name, bool(is_timed), *rest))
        rows = map(Record._make, database.execute("SELECT *, NULL FROM submissions ORDER BY id"))
        return [row._replace(tags=json.loads(str(row.tags)), cases=cases[row.id]) for row in rows]


def find_record(root: Path, number: int) -> Record:
    for each in records(root):
        if each.id == number:
            return each
    raise OldInputError(f"there is no submission {number}", "`judge history` lists them.")


def best_scores(root: Path) -> dict[str, float]:
    with transaction(root) as database:
        return dict(database.execute("SELECT problem, MAX(total) FROM submissions GROUP BY 1"))


def tag_standings(history: list[Record]) -> list[TagStanding]:
    """Weakest first."""
    by_tag = defaultdict(list)
    for each in history:
        for tag in each.tags:
            by_tag[tag].append(each)
    standings = [
        TagStanding(
            tag,
            len({each.problem for each in group}),
            len({each.problem for each in group if each.total == 100}),
            round(sum(each.total for each in group) / len(group), 1),
        )
        for tag, group in by_tag.items()
    ]
    return sorted(standings, key=lambda each: (each.solved / each.problems, each.mean_score))
