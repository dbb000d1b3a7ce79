"""Decides which solution `judge watch` judges, and which saves matter to it."""

from contextlib import suppress
from pathlib import Path

from judge.app.context import Context
from judge.app.subject import all_attempts, attempts_at, locate
from judge.languages.names import SUFFIXES
from judge.languages.registry import language_name
from judge.messages.errors import InputError
from judge.messages.workspace import NoAttempts
from judge.workspace.places import ADDITIONS_IN_CLONE, ATTEMPTS, PROBLEMS
from judge.workspace.shelf import PROBLEM_SUFFIXES, visible_files
from judge.workspace.targets import file_named


class Watch:
    """Follows the attempt that was saved last: at the problem that is named, or else at any.

    So it moves to the attempt of an exam or a review that begins meanwhile. If the target is a
    file, or a problem's reference, it stays with that.
    """

    def __init__(
        self, context: Context, target: str | None, problem: str | None, wants_reference: bool
    ) -> None:
        self._context, catalog = context, context.catalog
        if not (first := target or next(map(str, all_attempts(context)), None)):
            raise NoAttempts()
        entry, solution = locate(context, first, problem, wants_reference)
        self._solution = solution.path
        self._is_fixed = bool(target and (wants_reference or file_named(catalog, target, SUFFIXES)))
        #: The one problem whose attempts are followed, if the target names one.
        self._entry = entry if target else None
        self._problem = str(entry.path) if target or problem else None
        files = {entry.path, catalog.writable_path(entry)}
        self._always_watched = [*files, *(path.with_suffix(".py") for path in files), solution.path]

    def solution(self) -> tuple[Path, str | None]:
        """Returns the file to judge now, and its problem, or None to go by the file's name."""
        if not self._is_fixed:
            now = self._context.another()  # A context remembers which exam or review is open.
            with suppress(InputError):
                attempts = attempts_at(now, self._entry) if self._entry else all_attempts(now)
                self._solution = attempts[0] if attempts else self._solution
        return self._solution, self._problem

    def files(self) -> list[Path]:
        """Returns the files whose saving calls for another run."""
        catalog, found = self._context.catalog, []
        for folder in self._folders():
            with suppress(InputError):
                found += (
                    catalog.attempts_in(folder, self._entry)
                    if self._entry
                    else visible_files(folder)
                )
        wanted = (path for path in found if language_name(path) or path.suffix in PROBLEM_SUFFIXES)
        return [*wanted, *self._always_watched]

    def _folders(self) -> list[Path]:
        """Returns the folders to look in. An exam or a review may add one at any time."""
        if self._is_fixed:
            return []
        catalog = self._context.catalog
        names = (ATTEMPTS,) if self._entry else (ATTEMPTS, PROBLEMS, ADDITIONS_IN_CLONE)
        return [catalog.root / name for name in names] + catalog.exam_and_review_folders()
