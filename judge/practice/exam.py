"""A timed mock test. Its clock is a stored start time, so no process has to stay alive."""

import json
import sqlite3
from pathlib import Path
from typing import NamedTuple

from judge.messages.practice import ExamAlreadyOpen
from judge.practice.database import transaction
from judge.practice.history import Submission
from judge.workspace.shelf import ProblemKey


class Exam(NamedTuple):
    #: Their names, which are only labels.
    problems: list[str]
    #: What identifies each problem. It is empty in what formats 1 and 2 recorded.
    keys: list[ProblemKey]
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
    query = "SELECT problems, keys, started, seconds, finished FROM exams ORDER BY id DESC"
    row = database.execute(query).fetchone()
    return Exam(json.loads(row[0]), json.loads(row[1] or "[]"), *row[2:]) if row else None


def latest_exam(root: Path) -> Exam | None:
    with transaction(root) as database:
        return _latest(database)


def start_exam(root: Path, exam: Exam) -> None:
    with transaction(root, writing=True) as database:
        if (earlier := _latest(database)) and earlier.finished is None:
            raise ExamAlreadyOpen()
        row = (json.dumps(exam.problems), exam.started, exam.seconds, json.dumps(exam.keys))
        database.execute("INSERT INTO exams VALUES (NULL, ?, ?, ?, NULL, ?)", row)


def finish_exam(root: Path, now: float) -> None:
    with transaction(root, writing=True) as database:
        database.execute("UPDATE exams SET finished = ? WHERE finished IS NULL", (now,))


def exam_results(exam: Exam, history: list[Submission]) -> list[ExamResult]:
    closed = exam.finished or float("inf")
    found = []
    during = [each for each in history if exam.started <= each.at <= closed and each.is_scored]
    for name, key in zip(exam.problems, exam.keys, strict=True):
        made = [each for each in during if each.key == key]
        counted = [each for each in made if each.at <= exam.ends]
        best = max(counted, key=lambda each: (each.total, -each.at), default=None)
        found.append(ExamResult(name, best, len(counted), len(made) - len(counted)))
    return found
