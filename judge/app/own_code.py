"""Finds the learner's own code for a problem, for work that makes no sense on its reference."""

from judge.app.context import Context
from judge.app.events import Events
from judge.app.history import last_submission, submitted_subject
from judge.app.subject import Subject, find_subject, is_reference
from judge.languages.names import SUFFIXES
from judge.messages.practice import NothingWrittenYet, UsingTheLastSubmission
from judge.workspace.targets import file_named


def find_own_code(context: Context, target: str, problem: str | None) -> Events[Subject]:
    """Like `find_subject`, but a library problem with no attempt means its last submission."""
    subject = find_subject(context, target, problem)
    entry = subject.entry
    is_shipped = entry.original and is_reference(context, subject)
    if not is_shipped or file_named(context.catalog, target, SUFFIXES):
        return subject
    if not (last := last_submission(context, entry)):
        raise NothingWrittenYet(entry.name)
    subject = submitted_subject(context, last)
    yield UsingTheLastSubmission(last.id)
    return subject
