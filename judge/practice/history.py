"""Past submissions, and how far they have got with each problem."""

import json
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from judge.practice.database import transaction
from judge.practice.help_opened import HelpOpened, opened_between, openings_in
from judge.practice.reviews import reviews_in
from judge.practice.score import Score
from judge.practice.standing import Standing, standing_of
from judge.workspace.shelf import ProblemKey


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
    #: The problem's name, which is only a label.
    problem: str
    tags: list[str]
    language: str
    path: str
    source: str
    accuracy: float
    efficiency: float
    total: float
    #: Whether hidden tests counted toward its score. Format 1 did not note it.
    had_hidden_tests: bool | None
    #: What identifies its problem. Formats 1 and 2 did not note it.
    key: ProblemKey | None
    tests: list[TestRecord]
    #: The value of the `FailureKind` that its wrong answers had in common, if they had one.
    failure: str | None = None
    #: If it came from an archive, a digest of what was imported.
    imported_as: str | None = None
    #: The hints and the guide that had been opened before it was made, or in a review, in that.
    helped: HelpOpened = HelpOpened()

    @property
    def is_scored(self) -> bool:
        """False if the judge itself failed, which earlier releases recorded as lost points."""
        return all(test.verdict != "JE" for test in self.tests)

    @property
    def score(self) -> Score:
        return Score(accuracy=self.accuracy, efficiency=self.efficiency, total=self.total)

    @property
    def standing(self) -> Standing:
        return standing_of(self.total, bool(self.had_hidden_tests))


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
    scores = made.accuracy, made.efficiency, made.total, made.had_hidden_tests
    problem_id = made.key if isinstance(made.key, int) else 0
    row = made.at, *storable, *scores, problem_id, made.failure, made.imported_as
    with transaction(root, writing=True) as database:
        insert = "INSERT INTO submissions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        number = database.execute(insert, row).lastrowid or 0
        rows = [(number, position, *test) for position, test in enumerate(made.tests)]
        database.executemany("INSERT INTO cases VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
    return number


def rename_problem(root: Path, old: str, new: str, numbers: list[int], problem_id: int) -> None:
    """Files these submissions, and any exam's mention of a problem with no id, under a new name."""
    with transaction(root, writing=True) as database:
        update = "UPDATE submissions SET problem = ?, problem_id = ? WHERE id = ?"
        database.executemany(update, [(new, problem_id, number) for number in numbers])
        for number, *lists in database.execute("SELECT id, problems, keys FROM exams").fetchall():
            names, keys = (json.loads(each or "[]") for each in lists)
            is_it = [key == old for key in keys or names]
            renamed = [
                json.dumps([new if it else each for each, it in zip(items, is_it, strict=False)])
                for items in (names, keys)
            ]
            update = "UPDATE exams SET problems = ?, keys = ? WHERE id = ?"
            database.execute(update, (*renamed, number))


def read_history(root: Path, keys: Collection[ProblemKey] | None = None) -> list[Submission]:
    """Returns the submissions as they were recorded, oldest first.

    With `keys`, it leaves out the submissions that have some other problem's id. Those with no id
    are all returned, since only the caller can tell whose they are.
    """
    ids = ", ".join(str(key) for key in {0, *(keys or ())} if isinstance(key, int))
    wanted = "1" if keys is None else f"problem_id IN ({ids}) OR problem_id IS NULL"
    with transaction(root, checks_all=keys is None) as database:
        tests = defaultdict(list)
        in_order = f"""SELECT * FROM cases WHERE submission IN (SELECT id FROM submissions
            WHERE {wanted}) ORDER BY submission, position"""
        for number, _, name, is_timed, *rest in database.execute(in_order):
            tests[number].append(TestRecord(name, bool(is_timed), *rest))
        rows = database.execute(f"SELECT * FROM submissions WHERE {wanted} ORDER BY id").fetchall()
        openings, reviews = openings_in(database), defaultdict(list)
        for review in reviews_in(database):
            reviews[review.problem_id].append(review)
    found = []
    for number, at, name, tags, *middle, had_hidden_tests, problem_id, failure, digest in rows:
        is_tested = None if had_hidden_tests is None else bool(had_hidden_tests)
        key = None if problem_id is None else problem_id or name
        row = number, at, name, json.loads(tags), *middle, is_tested, key, tests[number]
        since = next((each.started for each in reviews[problem_id] if each.includes(at)), 0)
        helped = opened_between(openings.get(key, []), since, at)
        found.append(Submission._make((*row, failure, digest, helped)))
    return found


def best_submissions(history: list[Submission]) -> dict[ProblemKey | None, Submission]:
    """Returns each problem's best. One that met hidden tests outranks any that did not."""
    ranked = sorted(history, key=lambda each: (bool(each.had_hidden_tests), each.total))
    return {each.key: each for each in ranked if each.is_scored}


def tag_standings(history: list[Submission]) -> list[TagStanding]:
    """Returns the figures for each tag, weakest first."""
    by_tag = defaultdict(list)
    for each in history:
        for tag in each.tags if each.is_scored else ():
            by_tag[tag].append(each)
    standings = [
        TagStanding(
            tag,
            len({each.key for each in group}),
            len({each.key for each in group if each.standing is Standing.SOLVED}),
            round(sum(each.total for each in group) / len(group), 1),
        )
        for tag, group in by_tag.items()
    ]
    return sorted(standings, key=lambda each: (each.solved / each.problems, each.mean_score))
