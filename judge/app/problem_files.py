"""Reads problems, each once. A user's additions are joined with the library's problem."""

import os
from contextlib import suppress
from pathlib import Path

from judge.kinds.registry import problem_from, read_problem
from judge.messages.base import Message
from judge.messages.errors import InputError
from judge.messages.workspace import FileUpgraded, NotInTheLibrary
from judge.problems.document import Document
from judge.problems.model import Problem
from judge.problems.text import MOST_PROBLEM_BYTES, read_text
from judge.workspace.holdings import Holdings
from judge.workspace.shelf import Entry


class ProblemFiles:
    def __init__(self) -> None:
        #: What the user should be told of changes to their files.
        self.notices: list[Message] = []
        self._problems: dict[Path, Problem] = {}

    def problem(self, holdings: Holdings, entry: Entry) -> Problem:
        original = entry.original
        if original is None or original.path == entry.path:
            problem = self._alone(entry.path)
            if problem.extends_library:
                raise NotInTheLibrary().at(entry.path)
            return problem._replace(name=entry.name)
        if entry.path not in self._problems:
            from judge.workspace.extending import extended

            shipped = self._alone(original.path)
            self._problems[entry.path] = extended(self._added(holdings, entry, shipped), shipped)
        return self._problems[entry.path]

    def problem_in_exam(self, holdings: Holdings, entry: Entry) -> Problem:
        """Returns a problem without what a real test would not show.

        That is the library's own cases, kept counter-examples, and the tags and sets.
        """
        problem, original = self.problem(holdings, entry), entry.original
        if original and original.path != entry.path:
            from judge.workspace.extending import extended

            shipped = self._alone(original.path)
            added = self._added(holdings, entry, shipped)
            problem = extended(added, shipped._replace(cases=shipped.examples))
        cases = problem.examples if original else problem.cases
        return problem._replace(
            cases=[case for case in cases if not case.is_counterexample] or cases,
            own_cases=tuple(case for case in problem.own_cases if not case.is_counterexample),
            tags=[],
            sets=[],
        )

    def fits(self, own: Entry, original: Entry) -> bool:
        """Tells whether a file's cases fit a library problem. True for a broken file too."""
        with suppress(InputError):
            read_problem(own.path, self._alone(original.path))
            return True
        with suppress(InputError):
            self._alone(own.path)
            return False
        return True

    def _alone(self, path: Path) -> Problem:
        if path not in self._problems:
            self._problems[path] = read_problem(path)
        return self._problems[path]

    def _added(self, holdings: Holdings, entry: Entry, original: Problem) -> Problem:
        """Reads what a file adds to a library problem. One in an older form is upgraded first."""
        path = entry.path
        text = read_text(path, MOST_PROBLEM_BYTES).text
        document = Document(text, path)
        if (added := problem_from(document, original)).extends_library:
            return added
        from judge.app.case_file import locked
        from judge.upgrading.problem_files import store_upgrade, upgraded_text

        upgraded = upgraded_text(document, original)
        # A link may lead to a file that is not the user's, such as the library's own.
        is_inside = Path(os.path.realpath(path)).is_relative_to(os.path.realpath(holdings.root))
        if entry in holdings.own and is_inside:
            # If it cannot be saved, it is upgraded on every read.
            with suppress(InputError, OSError), locked(path):
                if read_text(path, MOST_PROBLEM_BYTES).text == text:
                    kept = store_upgrade(holdings.root, path, upgraded, original)
                    self.notices.append(FileUpgraded(path, kept))
        return problem_from(Document(upgraded, path), original)
