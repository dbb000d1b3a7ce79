"""Looks back at past submissions."""

from contextlib import suppress
from pathlib import Path

from judge.app.context import Context
from judge.app.exam_rules import ExamSecrets
from judge.app.records import recorded_submissions
from judge.app.subject import Subject
from judge.languages.language import Solution
from judge.languages.names import LANGUAGES
from judge.languages.registry import MOST_SOURCE_BYTES, language_name
from judge.messages import practice as say
from judge.messages.errors import InputError
from judge.messages.exams import ExamHidesEarlierCode
from judge.messages.planning import ReviewHidesEarlierCode
from judge.practice.history import Submission
from judge.problems.text import read_text, write_atomically
from judge.workspace.places import ATTEMPTS, PROBLEMS, is_in_exam_or_review
from judge.workspace.shelf import Entry


def submissions(context: Context, query: str | None = None) -> list[Submission]:
    """Returns the submissions, of one problem or of all, oldest first."""
    found, secrets = recorded_submissions(context), ExamSecrets(context)
    if query:
        is_gone = not context.catalog.with_name(query) and any(e.problem == query for e in found)
        key = None if is_gone else context.catalog.find(query).key
        found = [each for each in found if (each.problem == query if is_gone else each.key == key)]
    found = [_as_in_exam(each, secrets) if each.key in secrets.keys else each for each in found]
    return [e._replace(source="") if review_hides(context, e) else e for e in found]


def review_hides(context: Context, submission: Submission) -> bool:
    """Tells whether a submission is from before its problem's review, which is still open."""
    review = context.reviews.get(submission.key or "")
    return review is not None and submission.at < review.started


def problem_of(context: Context, submitted: Submission) -> Entry:
    """Returns the problem that a submission was made to, never another that has the same name."""
    if submitted.key is None or (entry := context.catalog.with_key(submitted.key)) is None:
        raise say.ProblemIsGone(submitted.problem, submitted.id)
    return entry


def submitted_subject(context: Context, submitted: Submission) -> Subject:
    """Returns a submission's code and problem, to judge again whatever its file holds now."""
    if submitted.language not in LANGUAGES:
        raise say.UnknownLanguageRecorded(submitted.id, submitted.language)
    entry = problem_of(context, submitted)
    ExamSecrets(context).guard(entry=entry)
    if review_hides(context, submitted):
        raise ReviewHidesEarlierCode(submitted.problem)
    path, language = context.catalog.root / submitted.path, context.languages[submitted.language]
    return Subject(entry, context.problem(entry), Solution(path, submitted.source, language))


def _as_in_exam(submission: Submission, secrets: ExamSecrets) -> Submission:
    """Hides a submission's tags and test names, and if it is from before the exam, its code."""
    tests = [test._replace(name=f"test {n}") for n, test in enumerate(submission.tests, 1)]
    source = "" if secrets.hides(submission) else submission.source
    return submission._replace(tests=tests, tags=[], source=source)


def submission(context: Context, number: int) -> Submission:
    for each in submissions(context):
        if each.id == number:
            if ExamSecrets(context).hides(each):
                raise ExamHidesEarlierCode(each.problem)
            if review_hides(context, each):
                raise ReviewHidesEarlierCode(each.problem)
            return _with_translated_names(context, each)
    raise say.NoSuchSubmission(number)


def _with_translated_names(context: Context, submission: Submission) -> Submission:
    """Gives the tests their names from the problem's file, since only English ones are stored."""
    names = {}
    with suppress(InputError):
        problem = context.scored_problem(problem_of(context, submission))
        hidden = problem.hidden.tests if problem.hidden else []
        names = {name: name for name in [c.name for c in problem.cases] + [t.name for t in hidden]}
    tests = [test._replace(name=names.get(test.name, test.name)) for test in submission.tests]
    return submission._replace(tests=tests)


def restore(context: Context, number: int, to: Path | None, is_forced: bool) -> say.Restored:
    """Writes a submission's source back. Other code is replaced only by force, and is kept."""
    from judge.app.attempts import keep_copy  # Listing the history needs none of its imports.

    found = submission(context, number)
    path = context.folder / to if to else _restore_path(context, found)
    if path.exists() and (held := read_text(path, MOST_SOURCE_BYTES).text) != found.source:
        is_hooks = path.parent.name == PROBLEMS
        if held.strip() and (is_hooks or language_name(path) != found.language):
            raise say.FileIsOfAnotherKind(found.language).at(path)
        if not is_forced:
            raise say.FileHoldsOtherWork().at(path)
        keep_copy(context, path, held)
    write_atomically(path, found.source.encode())
    return say.Restored(number, path)


def _restore_path(context: Context, submitted: Submission) -> Path:
    """Returns the file to restore a submission to: the original, unless the attempt has moved."""
    from judge.app.attempts import attempt_at

    catalog = context.catalog
    if submitted.imported_as:  # An archive is never written to.
        return attempt_at(context, problem_of(context, submitted), submitted.language).path
    path = catalog.root / submitted.path
    if path.parent != catalog.root / ATTEMPTS and not is_in_exam_or_review(catalog.root, path):
        return path
    owner, entry = catalog.with_name(path.stem), catalog.with_key(submitted.key or "")
    if owner and owner.key != submitted.key:
        entry = problem_of(context, submitted)
    elif entry is None or (
        path.parent == catalog.attempts_folder(entry) and (owner or path.exists())
    ):
        return path
    return attempt_at(context, entry, submitted.language).path
