"""Writes a past submission's code back to a file."""

from pathlib import Path

from judge.app.attempts import attempt_at, keep_copy
from judge.app.context import Context
from judge.app.history import problem_of, submission
from judge.app.unwritten import is_unwritten
from judge.languages.registry import MOST_SOURCE_BYTES, language_name
from judge.messages import practice as say
from judge.practice.history import Submission
from judge.problems.text import read_text, write_atomically
from judge.workspace.places import ATTEMPTS, PROBLEMS, is_in_exam_or_review


def restore(context: Context, number: int, to: Path | None, is_forced: bool) -> say.Restored:
    """Writes a submission's source back. Other code is replaced only by force, and is kept."""
    found = submission(context, number)
    path = context.folder / to if to else _restore_path(context, found)
    if path.exists() and (held := read_text(path, MOST_SOURCE_BYTES).text) != found.source:
        is_hooks = path.parent.name == PROBLEMS
        if held.strip() and (is_hooks or language_name(path) != found.language):
            raise say.FileIsOfAnotherKind(found.language).at(path)
        entry = context.catalog.with_key(found.key or "")
        if not (is_forced or (entry and is_unwritten(context, entry, found.language, held))):
            raise say.FileHoldsOtherWork().at(path)
        keep_copy(context, path, held)
    write_atomically(path, found.source.encode())
    return say.Restored(number, path)


def _restore_path(context: Context, submitted: Submission) -> Path:
    """Returns the file to restore a submission to: the original, unless the attempt has moved."""
    catalog = context.catalog
    if submitted.imported_as:  # An archive is never written to.
        return attempt_at(context, problem_of(context, submitted), submitted.language).path
    path = catalog.root / submitted.path
    if path.parent != catalog.root / ATTEMPTS and not is_in_exam_or_review(catalog.root, path):
        return path
    # The problem may have been renamed since, or another may have taken the file's name.
    owner, entry = catalog.with_name(path.stem), catalog.with_key(submitted.key or "")
    if owner and owner.key != submitted.key:
        entry = problem_of(context, submitted)
    elif entry is None or (
        path.parent == catalog.attempts_folder(entry) and (owner or path.exists())
    ):
        return path
    return attempt_at(context, entry, submitted.language).path
