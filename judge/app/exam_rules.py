"""What a running exam keeps secret: its problems' references, hidden tests and counter-examples."""

import time
from pathlib import Path
from typing import TYPE_CHECKING

from judge.app.context import Context
from judge.messages.errors import InputError
from judge.workspace.places import history_file
from judge.workspace.shelf import Entry

if TYPE_CHECKING:
    from judge.practice.exam import Exam


def open_exam(context: Context) -> "Exam | None":
    """Returns the exam that has not been finished, even if its time is up."""
    if not history_file(context.catalog.root).exists():
        return None  # Without loading SQLite.
    from judge.app.records import recorded_exam
    from judge.practice.exam import latest_exam

    try:
        exam = latest_exam(context.catalog.root)
        return recorded_exam(context) if exam and exam.finished is None else None
    except InputError:
        return None  # Whatever needs the history meets the same error, and reports it.


class Secrets:
    """Tells which problems and files the exam that is running now, if any, protects."""

    def __init__(self, context: Context) -> None:
        exam, self._catalog = open_exam(context), context.catalog
        self.keys = exam.keys if exam and exam.is_running(time.time()) else []
        self._entries = list(filter(None, map(self._catalog.with_key, self.keys)))

    def covers(self, entry: Entry) -> bool:
        return bool(self.keys) and entry.key in self.keys

    def problem_answered_by(self, solution: Path) -> str | None:
        """Returns the name of the protected problem that a file is a reference of, if any."""
        for entry in self._entries:
            references = self._catalog.references(entry) + self._catalog.solutions(entry)
            if solution.exists() and any(map(solution.samefile, filter(Path.exists, references))):
                return entry.name
        return None

    def guard(self, *solutions: Path, entry: Entry | None = None) -> None:
        """Raises an error if any of these is a protected reference, or a protected problem."""
        names = [entry.name] if entry and self.covers(entry) else []
        for name in filter(None, [*names, *map(self.problem_answered_by, solutions)]):
            from judge.messages.practice import ExamKeepsSecrets

            raise ExamKeepsSecrets(name)
