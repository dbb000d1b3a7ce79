"""Past submissions, and how far they have got with each problem."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

from judge.practice.database import transaction
from judge.practice.score import Score, Standing, standing_of


class TestRecord(NamedTuple):
    name: str
    #: Whether it is in the efficiency group.
    is_timed: bool
    #: None if it was not judged.
    verdict: str | None
    time_ms: float | None
    memory_mb: float | None


class Submission(NamedTuple):
    #: Its number, or 0 until it is recorded.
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
    #: Whether hidden tests counted toward its score.
    had_hidden_tests: bool
    tests: list[TestRecord]

    @property
    def score(self) -> Score:
        return Score(accuracy=self.accuracy, efficiency=self.efficiency, total=self.total)

    @property
    def standing(self) -> Standing:
        return standing_of(self.total, self.had_hidden_tests)


class TagStanding(NamedTuple):
    tag: str
    problems: int
    solved: int
    #: Over all the submissions, so that many tries before a pass still show.
    mean_score: float


def record(root: Path, made: Submission) -> int:
    """Stores a submission, and returns its number."""
    texts = made.problem, json.dumps(made.tags), made.language, made.path, made.source
    storable = [text.encode(errors="replace").decode() for text in texts]
    row = made.at, *storable, made.accuracy, made.efficiency, made.total, made.had_hidden_tests
    with transaction(root, writing=True) as database:
        insert = "INSERT INTO submissions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        number = database.execute(insert, row).lastrowid or 0
        rows = [(number, position, *test) for position, test in enumerate(made.tests)]
        database.executemany("INSERT INTO cases VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
    return number


def read_history(
    root: Path, case_names: Callable[[str], Collection[str] | None]
) -> list[Submission]:
    """Returns every submission, oldest first.

    Format 1 did not note whether hidden tests ran. They did if a test was timed, or has a name
    that is not among `case_names(problem)`, the problem's visible cases.
    """
    with transaction(root) as database:
        tests = defaultdict(list)
        in_order = database.execute("SELECT * FROM cases ORDER BY submission, position")
        for number, _, name, is_timed, *rest in in_order:
            tests[number].append(TestRecord(name, bool(is_timed), *rest))
        rows = database.execute("SELECT * FROM submissions ORDER BY id").fetchall()
    found = []
    for number, at, problem, tags, *middle, had_hidden_tests in rows:
        if had_hidden_tests is None and not any(test.is_timed for test in tests[number]):
            visible = case_names(problem)
            had_hidden_tests = bool(visible and any(t.name not in visible for t in tests[number]))
        is_tested = had_hidden_tests is None or bool(had_hidden_tests)
        row = number, at, problem, json.loads(tags), *middle, is_tested, tests[number]
        found.append(Submission._make(row))
    return found


def best_submissions(history: list[Submission]) -> dict[str, Submission]:
    """Returns each problem's best. One that met hidden tests outranks any that did not."""
    ranked = sorted(history, key=lambda each: (each.had_hidden_tests, each.total))
    return {each.problem: each for each in ranked}


def tag_standings(history: list[Submission]) -> list[TagStanding]:
    """Returns the figures for each tag, weakest first."""
    by_tag = defaultdict(list)
    for each in history:
        for tag in each.tags:
            by_tag[tag].append(each)
    standings = [
        TagStanding(
            tag,
            len({each.problem for each in group}),
            len({each.problem for each in group if each.standing is Standing.SOLVED}),
            round(sum(each.total for each in group) / len(group), 1),
        )
        for tag, group in by_tag.items()
    ]
    return sorted(standings, key=lambda each: (each.solved / each.problems, each.mean_score))
