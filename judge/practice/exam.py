"""A timed mock test. Its clock is a stored start time, so no process has to stay alive."""

import json
import random
import sqlite3
from pathlib import Path
from typing import NamedTuple

from judge.practice.database import transaction
from judge.practice.history import Record
from judge.problems.errors import (
    OldInputError,
)
from judge.problems.model import Problem

DEFAULT_COUNT = 3


class Exam(NamedTuple):
    problems: list[str]
    started: float
    seconds: float
    finished: float | None

    @property
    def ends(self) -> float:
        return min(self.started + self.seconds, self.finished or float("inf"))

    def is_running(self, now: float) -> bool:
        return self.finished is None and now <= self.ends


class Standing(NamedTuple):
    problem: str
    #: The first of the highest-scoring submissions made in time.
    best: Record | None
    counted: int
    late: int


def pick_problems(
    problems: list[Problem],
    best: dict[str, float],
    count: int | None,
    levels: tuple[int, ...],
    tags: tuple[str, ...],
) -> list[Problem]:
    """Unsolved ones first, at random; then set in order of level."""
    fitting = [
        each
        for each in problems
        if each.cases
        and (not levels or each.level in levels)
        and (not tags or {*tags} & {*each.tags})
    ]
    count = count or max(1, min(len(fitting), DEFAULT_COUNT))
    if len(fitting) < count:
        cause = f"only {len(fitting)} problem(s) fit, and the exam needs {count}"
        raise OldInputError(cause, "Lower --count, or loosen --level and --tag. See `judge list`.")
    random.shuffle(fitting)
    fitting.sort(key=lambda each: best.get(each.name) == 100)
    return sorted(fitting[:count], key=lambda each: each.level or 0)


def _latest(database: sqlite3.Connection) -> Exam | None:
    query = "SELECT problems, started, seconds, finished FROM exams ORDER BY id DESC"
    row = database.execute(query).fetchone()
    return Exam(json.loads(row[0]), *row[1:]) if row else None


def latest_exam(root: Path) -> Exam | None:
    with transaction(root) as database:
        return _latest(database)


def start_exam(root: Path, exam: Exam) -> None:
    with transaction(root, writing=True) as database:
        if (earlier := _latest(database)) and earlier.finished is None:
            raise OldInputError("an exam is already open", "End it with `judge exam finish`.")
        row = (json.dumps(exam.problems), exam.started, exam.seconds)
        database.execute("INSERT INTO exams VALUES (NULL, ?, ?, ?, NULL)", row)


def finish_exam(root: Path, exam: Exam, now: float) -> Exam:
    if exam.finished is not None:
        return exam
    with transaction(root, writing=True) as database:
        database.execute("UPDATE exams SET finished = ? WHERE finished IS NULL", (now,))
    return exam._replace(finished=now)


def standings(exam: Exam, history: list[Record]) -> list[Standing]:
    closed = exam.finished or float("inf")
    found = []
    for name in exam.problems:
        made = [
            each for each in history if each.problem == name and exam.started <= each.at <= closed
        ]
        counted = [each for each in made if each.at <= exam.ends]
        best = max(counted, key=lambda each: (each.total, -each.at), default=None)
        found.append(Standing(name, best, len(counted), len(made) - len(counted)))
    return found
