"""Divides one problem's history into rounds, and rates how each went.

A round is one go at a problem: from its beginning, through any failures and hints, to a 100.
"""

from collections.abc import Iterator
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from judge.practice.help_opened import Opening, opened_between
from judge.practice.history import Submission
from judge.practice.reviews import Review
from judge.practice.standing import Standing

#: A longer pause than this is taken for a break, and then the time that was spent is not known.
_LONGEST_PAUSE = 2 * 3600
#: Outside a review, what is submitted sooner than this after a 100 only polishes that solution.
_POLISHING_SECONDS = 20 * 3600


class Rating(IntEnum):
    """How a round went. The numbers are those of FSRS."""

    AGAIN, HARD, GOOD, EASY = 1, 2, 3, 4


class ProblemHistory(NamedTuple):
    """All that was recorded of one problem."""

    submissions: list[Submission]
    starts: list[float]
    openings: list[Opening]
    reviews: list[Review]


class Round(NamedTuple):
    #: When it ended, or was last worked on. 0 for an archive's solution that had no date.
    at: float
    is_solved: bool
    #: Its submissions that lost points, not counting those that did not compile.
    failures: int = 0
    hints: int = 0
    saw_guide: bool = False
    #: None if it is not known.
    minutes: float | None = None
    is_imported: bool = False

    def rating(self, usual_minutes: int) -> Rating:
        share_of_usual = 1.0 if self.minutes is None else self.minutes / usual_minutes
        if not self.is_solved or self.saw_guide or self.hints >= 3 or self.failures >= 5:
            return Rating.AGAIN
        if self.hints or self.failures >= 2 or share_of_usual > 2:
            return Rating.HARD
        return Rating.EASY if not self.failures and share_of_usual <= 0.5 else Rating.GOOD


def rounds_of(history: ProblemHistory) -> list[Round]:
    """Returns the rounds, oldest first. The last may be unfinished."""
    scored = sorted((e for e in history.submissions if e.is_scored), key=lambda each: each.at)
    rounds = [Round(e.at, _is_solved(e), is_imported=True) for e in scored if e.imported_as]
    outside = [each for each in scored if not each.imported_as]
    for review in history.reviews:
        made = [each for each in outside if review.includes(each.at)]
        outside = [each for each in outside if not review.includes(each.at)]
        if review.finished:
            rounds.append(_round(history, review.started, made, review.finished))
    rounds += _outside_reviews(history, outside, [each.at for each in rounds if each.is_solved])
    return sorted(rounds, key=lambda each: each.at)


def _outside_reviews(
    history: ProblemHistory, submissions: list[Submission], solved_at: list[float]
) -> Iterator[Round]:
    made: list[Submission] = []
    solved_with = {e.source for e in history.submissions if e.imported_as and _is_solved(e)}
    since = 0.0
    for each in submissions:
        since = max((at for at in solved_at if at < each.at), default=0.0)
        if each.source in solved_with or (since and each.at - since < _POLISHING_SECONDS):
            continue
        made = [*(earlier for earlier in made if earlier.at > since), each]
        if _is_solved(each):
            yield _round(history, since, made, each.at)
            made = []
            solved_at.append(each.at)
            solved_with.add(each.source)
    if made and not solved_at:
        yield _round(history, since, made, made[-1].at)


def _round(history: ProblemHistory, since: float, made: list[Submission], end: float) -> Round:
    failed = [e for e in made if e.total < 100 and all(t.verdict != "CE" for t in e.tests)]
    hints, saw_guide = opened_between(history.openings, since, end)
    is_solved = bool(made) and _is_solved(made[-1])
    return Round(end, is_solved, len(failed), hints, saw_guide, _minutes(history, since, made, end))


def _minutes(
    history: ProblemHistory, since: float, made: list[Submission], end: float
) -> float | None:
    starts = [at for at in history.starts if since <= at <= (made[0].at if made else end)]
    if not starts:
        return None
    moments = [min(starts), *(each.at for each in made), end]
    pauses = [later - earlier for earlier, later in pairwise(moments)]
    return sum(pauses) / 60 if max(pauses) <= _LONGEST_PAUSE else None


def _is_solved(submission: Submission) -> bool:
    return submission.standing is Standing.SOLVED
