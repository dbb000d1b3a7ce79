"""A timed mock test. Its clock is a stored start time, so no process has to stay alive."""

import json
import sqlite3
from pathlib import Path
from typing import NamedTuple

from judge.messages.practice import ExamAlreadyOpen
from judge.practice.database import transaction
from judge.practice.history import Submission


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


class ExamResult(NamedTuple):
    """How one of an exam's problems went."""

    problem: str
    #: The first of the highest-scoring submissions made in time.
    best: Submission | None
    counted: int
    late: int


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
            raise ExamAlreadyOpen()
        row = (json.dumps(exam.problems), exam.started, exam.seconds)
        database.execute("INSERT INTO exams VALUES (NULL, ?, ?, ?, NULL)", row)


def finish_exam(root: Path, now: float) -> None:
    with transaction(root, writing=True) as database:
        database.execute("UPDATE exams SET finished = ? WHERE finished IS NULL", (now,))


def exam_results(exam: Exam, history: list[Submission]) -> list[ExamResult]:
    closed = exam.finished or float("inf")
    found = []
    for name in exam.problems:
        made = [
            each for each in history if each.problem == name and exam.started <= each.at <= closed
        ]
        counted = [each for each in made if each.at <= exam.ends]
        best = max(counted, key=lambda each: (each.total, -each.at), default=None)
        found.append(ExamResult(name, best, len(counted), len(made) - len(counted)))
    return found
