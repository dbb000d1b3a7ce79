"""Finds the learner's own code for a problem, for work that makes no sense on its reference."""

from judge.app.context import Context
from judge.app.events import Events
from judge.app.history import last_submission, submitted_subject
from judge.app.start import unfinished_submission
from judge.app.subject import Subject, find_subject, is_library_reference
from judge.app.unwritten import is_unwritten
from judge.languages.names import SUFFIXES
from judge.messages.practice import NothingWrittenYet, UsingTheLastSubmission
from judge.workspace.targets import file_named


def find_own_code(context: Context, target: str, problem: str | None) -> Events[Subject]:
    """Like `find_subject`, but a problem with nothing written for it means its last submission."""
    subject = find_subject(context, target, problem)
    entry, _, (path, source, language) = subject
    if file_named(context.catalog, target, SUFFIXES):
        return subject
    if is_library_reference(context, subject):
        if not (last := last_submission(context, entry)):
            raise NothingWrittenYet(entry.name)
    elif is_unwritten(context, entry, language.name, source):
        last = unfinished_submission(context, entry, path)
    else:
        last = None
    if not last:
        return subject
    subject = submitted_subject(context, last)
    yield UsingTheLastSubmission(last.id)
    return subject
