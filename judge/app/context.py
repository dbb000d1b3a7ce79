"""Where a use case works, and with which tools. What it holds is loaded on first use."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from judge.messages.errors import InputError
from judge.workspace.places import (
    exam_folder,
    history_file,
    private_folders,
    review_folder,
    warned_of_guards_file,
)

if TYPE_CHECKING:
    from judge.app.problem_files import ProblemFiles
    from judge.grading.compilers import WarmCompilers
    from judge.grading.database import Database
    from judge.grading.runner import Runner
    from judge.languages.registry import Languages
    from judge.messages.base import Message
    from judge.practice.exam import Exam
    from judge.practice.reviews import Review
    from judge.problems.model import Problem
    from judge.sandbox.model import Confinement
    from judge.workspace.catalog import Catalog
    from judge.workspace.shelf import Entry, ProblemKey


class Context:
    """Serves one use case at a time. Leaving its `with` ends every process that it started."""

    def __init__(
        self,
        folder: Path,
        *,
        python: str | None = None,
        jobs: int | None = None,
        is_confined: bool = True,
    ) -> None:
        #: What relative paths start from. The workspace is at or above it.
        self.folder = Path(os.path.abspath(folder))
        self.python = python
        self.is_confined = is_confined
        self.cancelled = threading.Event()
        self._jobs = jobs
        self._runner: Runner | None = None
        self.compilers: WarmCompilers | None = None
        self.database: Database | None = None

    def __enter__(self) -> Context:
        return self

    def __exit__(self, *error: object) -> None:
        if self._runner:
            self._runner.__exit__(*error)

    def another(self) -> Context:
        """Returns a fresh context with the same settings, for another use case."""
        other = Context(
            self.folder, python=self.python, jobs=self._jobs, is_confined=self.is_confined
        )
        other.compilers, other.database = self.compilers, self.database
        return other

    @contextmanager
    def keeping_tools_warm(self) -> Iterator[None]:
        """Within this, the contexts that `another` makes share compilers, and a database server,
        that stay running once they are started."""
        from judge.grading.compilers import WarmCompilers
        from judge.grading.database import Database

        with (
            closing(WarmCompilers(self._confinement())) as self.compilers,
            closing(Database()) as self.database,
        ):
            yield

    def cancel(self) -> None:
        """Makes the use case raise CancelledError. Any thread may call this."""
        self.cancelled.set()

    def stop_if_cancelled(self) -> None:
        """Raises CancelledError once `cancel` has been called. Long work calls this as it goes."""
        if self.cancelled.is_set():
            from judge.grading.runner import CancelledError

            raise CancelledError

    def warm(self) -> None:
        """Starts an interpreter for solutions, to be ready once the use case is imported."""
        self.runner.warm(self.languages.python.program)

    @property
    def runner(self) -> Runner:
        if self._runner is None:
            from judge.grading.runner import Runner, default_jobs

            jobs = self._jobs or default_jobs()
            self._runner = Runner(
                jobs, self._confinement(), self.cancelled, self.compilers, self.database
            )
        return self._runner

    def _confinement(self) -> Confinement | None:
        from judge.sandbox.model import Confinement

        return Confinement(private_folders(self.folder)) if self.is_confined else None

    @cached_property
    def languages(self) -> Languages:
        from judge.languages.registry import Languages

        return Languages(self.python)

    @cached_property
    def catalog(self) -> Catalog:
        from judge.workspace.catalog import Catalog

        catalog = Catalog(
            self.folder,
            lambda own, original: self._files.fits(own, original),
            self._own_folder_for,
        )
        if catalog.taken_names or catalog.namesakes_with_attempts():
            from judge.app.name_clashes import settle_names

            self._files.notices += settle_names(catalog)
        return catalog

    @cached_property
    def _files(self) -> ProblemFiles:
        from judge.app.problem_files import ProblemFiles

        return ProblemFiles()

    @cached_property
    def exam(self) -> Exam | None:
        """The exam that has not been finished, even if its time is up."""
        if not history_file(self.catalog.root).exists():
            return None  # Without loading SQLite.
        from judge.app.stored_exams import unfinished_exam

        return unfinished_exam(self.catalog)

    @cached_property
    def reviews(self) -> dict[ProblemKey, Review]:
        """The reviews that are open, by their problems' keys."""
        if not history_file(self.catalog.root).exists():
            return {}
        from judge.practice.reviews import read_reviews

        with suppress(InputError):  # Whatever needs the history meets the error, and reports it.
            open_reviews = read_reviews(self.catalog.root, only_open=True)
            return {each.problem_id: each for each in open_reviews}
        return {}

    def _own_folder_for(self, entry: Entry) -> Path | None:
        exam, root = self.exam, self.catalog.root
        if exam and exam.language and entry.key in exam.keys:
            return exam_folder(root, exam.id)
        review = self.reviews.get(entry.key) if self.reviews else None  # `key` may read a file.
        return review_folder(root, review.id) if review else None

    def problem(self, entry: Entry) -> Problem:
        """Returns a problem as its user sees it now. A running exam hides a part of it."""
        exam = self.exam
        if exam and exam.is_running(time.time()) and entry.key in exam.keys:
            return self._files.problem_in_exam(self.catalog, entry)
        return self.whole_problem(entry)

    def whole_problem(self, entry: Entry) -> Problem:
        """Returns a problem with nothing hidden. A library problem has its user's additions."""
        return self._files.problem(self.catalog, entry)

    def scored_problem(self, entry: Entry) -> Problem:
        """Returns the problem as it is scored: without the user's additions to the library's."""
        if entry.original is None:
            return self.whole_problem(entry)
        return self.whole_problem(entry.original)._replace(name=entry.name)

    def notices_of_changed_files(self) -> list[Message]:
        """Returns the notices about the user's files that were upgraded or renamed."""
        return self._files.notices if "_files" in vars(self) else []

    def notice_of_missing_guards(self) -> Message | None:
        """Returns a warning that solutions ran without some guards, the first time that they do.

        On Windows and macOS, a warning for each run would never stop.
        """
        if not (self._runner and (missing := self._runner.missing_guards)):
            return None
        from judge.grading.guards import RISKS
        from judge.messages.guards import GuardsMissing

        marker = warned_of_guards_file(sorted(guard.value for guard in missing))
        if os.path.exists(marker):
            return None
        with suppress(OSError):
            marker.parent.mkdir(parents=True, exist_ok=True)
            marker.touch()
        return GuardsMissing([risk for guard, risk in RISKS.items() if guard in missing])
