"""Solving a problem again from its starter, and then comparing that with the earlier code."""

import os
from pathlib import Path

from judge.app.context import Context
from judge.app.events import Event
from judge.app.exam_rules import ExamSecrets
from judge.app.records import recorded_submissions
from judge.app.subject import Subject
from judge.languages.registry import MOST_SOURCE_BYTES, language_name
from judge.messages import planning as say
from judge.messages.errors import InputError
from judge.practice.history import Submission
from judge.practice.reviews import Review, close_review, open_review, read_reviews
from judge.practice.standing import Standing
from judge.problems.text import read_text
from judge.workspace.places import review_folder
from judge.workspace.shelf import Entry


class ReviewEnded(Event):
    """A review is over, so the earlier code can be seen beside the new."""

    entry: Entry
    review: Review
    #: The last 100 before the review.
    earlier: Submission
    #: The review's own code, and whether it scored 100.
    source: str
    is_solved: bool


def why_no_review(context: Context, entry: Entry) -> InputError | None:
    if context.exam and entry.key in context.exam.keys:
        return say.NoReviewInAnExam(entry.name)
    is_solved = isinstance(entry.key, int) and _solves(context, entry)
    return None if is_solved else say.NothingToReview(entry.name)


def begin_review(context: Context, entry: Entry, language: str | None, now: float) -> Review:
    """Opens a review, unless one is open. From then on the problem's attempt is the review's."""
    if error := why_no_review(context, entry):
        raise error
    from judge.app.start import starter_language  # A submission loads this module, and not that.

    wished = language or _solves(context, entry)[-1].language
    language = starter_language(context.problem(entry), wished)
    review = open_review(context.catalog.root, int(entry.key), language, now)
    context.reviews[entry.key] = review
    return review


def give_up_review(context: Context, entry: Entry, now: float) -> ReviewEnded:
    if entry.key not in context.reviews:
        raise say.NoOpenReview(entry.name)
    ExamSecrets(context).guard(entry=entry)
    return _finish(context, entry, now)


def finish_if_in_review(context: Context, subject: Subject, at: float) -> ReviewEnded | None:
    """Ends the review that a solution which has just scored 100 was written for, if any."""
    review, path = context.reviews.get(subject.entry.key), os.path.abspath(subject.solution.path)
    if review is None or Path(path).parent != review_folder(context.catalog.root, review.id):
        return None
    return (
        None if ExamSecrets(context).covers(subject.entry) else _finish(context, subject.entry, at)
    )


def last_review(context: Context, entry: Entry) -> ReviewEnded:
    """Returns the problem's latest review, which must be over."""
    ExamSecrets(context).guard(entry=entry)
    if entry.key in context.reviews:
        raise say.ReviewHidesEarlierCode(entry.name)
    own = [each for each in read_reviews(context.catalog.root) if each.problem_id == entry.key]
    if not own:
        raise say.NeverReviewed(entry.name)
    return _ended(context, entry, own[-1])


def _finish(context: Context, entry: Entry, now: float) -> ReviewEnded:
    review = close_review(context.catalog.root, context.reviews.pop(entry.key), now)
    return _ended(context, entry, review)


def _ended(context: Context, entry: Entry, review: Review) -> ReviewEnded:
    solves, catalog = _solves(context, entry), context.catalog
    if not (before := [each for each in solves if each.at < review.started]):
        raise say.NothingToReview(entry.name)
    if during := [each for each in solves if review.includes(each.at)]:
        return ReviewEnded(entry, review, before[-1], during[-1].source, True)
    files = filter(
        language_name, catalog.attempts_in(review_folder(catalog.root, review.id), entry)
    )
    source = next((read_text(path, MOST_SOURCE_BYTES).text for path in files), "")
    return ReviewEnded(entry, review, before[-1], source, False)


def _solves(context: Context, entry: Entry) -> list[Submission]:
    made = recorded_submissions(context, [entry.key])
    return sorted((e for e in made if e.standing is Standing.SOLVED), key=lambda each: each.at)
