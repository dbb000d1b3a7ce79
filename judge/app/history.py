"""Looks back at past submissions."""

from contextlib import suppress

from judge.app.context import Context
from judge.app.exam_rules import ExamSecrets
from judge.app.records import recorded_submissions
from judge.app.subject import Subject
from judge.languages.language import Solution
from judge.languages.names import LANGUAGES
from judge.messages import practice as say
from judge.messages.errors import InputError
from judge.messages.exams import ExamHidesEarlierCode
from judge.messages.planning import ReviewHidesEarlierCode
from judge.practice.history import Submission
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


def last_submission(context: Context, entry: Entry) -> Submission | None:
    """Returns the latest submission to a problem. The caller must keep what an exam hides."""
    return next(reversed(recorded_submissions(context, [entry.key])), None)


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
