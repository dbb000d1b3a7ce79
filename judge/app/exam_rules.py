"""What a running exam keeps secret of its problems: their references, and earlier work on them."""

import os
import time
from pathlib import Path
from typing import TYPE_CHECKING

from judge.app.context import Context
from judge.workspace.places import ATTEMPTS, exam_folder, is_in_exam_or_review
from judge.workspace.shelf import Entry

if TYPE_CHECKING:
    from judge.practice.history import Submission


class ExamSecrets:
    """Tells which problems and files the exam that is running now, if any, protects."""

    def __init__(self, context: Context) -> None:
        exam, self._catalog = context.exam, context.catalog
        self._exam = exam if exam and exam.is_running(time.time()) else None
        self.keys = self._exam.keys if self._exam else []
        self._entries = list(filter(None, map(self._catalog.with_key, self.keys)))

    def covers(self, entry: Entry) -> bool:
        return bool(self.keys) and entry.key in self.keys

    def hides(self, submission: "Submission") -> bool:
        """Tells whether a submission was made to one of the exam's problems before the exam."""
        exam = self._exam
        return exam is not None and submission.key in exam.keys and submission.at < exam.started

    def protects(self, solution: Path) -> bool:
        """Tells whether a file is an exam problem's reference, or an earlier attempt at one."""
        return bool(self._problem_answered_by(solution) or self._problem_practised_in(solution))

    def guard(self, *solutions: Path, entry: Entry | None = None) -> None:
        """Raises an error if any of these is a protected file, or a protected problem."""
        if not self.keys:
            return
        from judge.messages.exams import ExamHasItsOwnAttempt, ExamHidesAnswers

        if entry and self.covers(entry):
            raise ExamHidesAnswers(entry.name)
        for path in solutions:
            if name := self._problem_answered_by(path):
                raise ExamHidesAnswers(name)
        for path in solutions:
            if practised := self._problem_practised_in(path):
                folder = self._catalog.attempts_folder(practised)
                raise ExamHasItsOwnAttempt(practised.name, folder).at(path)

    def _problem_answered_by(self, solution: Path) -> str | None:
        """Returns the name of the protected problem that a file is a reference of, if any."""
        for entry in self._entries:
            references = self._catalog.references(entry) + self._catalog.solutions(entry)
            if solution.exists() and any(map(solution.samefile, filter(Path.exists, references))):
                return entry.name
        return None

    def _problem_practised_in(self, solution: Path) -> Entry | None:
        """Returns the protected problem of an attempt that was last saved before the exam."""
        path, exam, catalog = Path(os.path.abspath(solution)), self._exam, self._catalog
        is_attempt = path.parent == catalog.root / ATTEMPTS or is_in_exam_or_review(
            catalog.root, path
        )
        if not (exam and exam.language and is_attempt and path.exists()):
            return None
        if (
            path.parent == exam_folder(catalog.root, exam.id)
            or path.stat().st_mtime >= exam.started
        ):
            return None
        return next((e for e in self._entries if path in catalog.attempts_in(path.parent, e)), None)
