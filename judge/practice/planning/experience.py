"""What one problem's history adds up to, and when the problem should be solved again."""

import zlib
from datetime import date, datetime, timezone
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from judge.practice.failures import kinds_of
from judge.practice.history import best_submissions
from judge.practice.planning.rounds import ProblemHistory, Rating, Round, rounds_of
from judge.practice.standing import Standing
from judge.workspace.summaries import Summary

if TYPE_CHECKING:
    from fsrs import Scheduler

#: The minutes that a problem of each level is expected to take. They are rules of thumb.
_MINUTES, _SQL_MINUTES = (5, 15, 35, 60, 90, 120), (5, 5, 10, 15, 25, 35)
#: FSRS aims at 90% by default, which suits flashcards that take seconds. Problems take much
#: longer, so they come back less often.
_RETENTION = 0.8
#: An unsolved problem is offered on the next day. After this many days of trying, it rests a week.
_MOST_DAYS_IN_A_ROW, _DAYS_OF_REST = 2, 7
_DAY = 24 * 3600


class Experience(NamedTuple):
    """A learner's experience of one problem. Its fields are plain, so that it can be cached."""

    best_score: float
    #: The value of its `Standing`.
    standing: str
    #: Of the latest submission.
    latest_score: float
    latest_checksum: int
    language: str
    #: When the first round ended, which tells most about what the learner can do, whether it
    #: needed help, several tries or a long time, and whether it is only an archive's solution.
    first_at: float
    was_a_struggle: bool
    is_imported: bool
    #: When to review it, or if it is unsolved, to try it again. None if no date is known.
    due: float | None
    #: The values of the `FailureKind`s of its submissions.
    failure_kinds: list[str]
    last: Round

    @property
    def is_solved(self) -> bool:
        return self.standing == Standing.SOLVED.value


def checksum(source: str) -> int:
    return zlib.crc32(source.encode(errors="replace"))


def level_of(problem: Summary) -> int:
    """Returns a problem's level. One of the user's that states none is taken to be level 2."""
    return 2 if problem.level is None else min(max(problem.level, 0), 5)


def usual_minutes(problem: Summary, is_review: bool = False) -> int:
    """Returns the time to allow for a problem. Solving it again takes half as long."""
    minutes = (_SQL_MINUTES if problem.style == "sql" else _MINUTES)[level_of(problem)]
    return (minutes + 1) // 2 if is_review else minutes


def experience_of(problem: Summary, history: ProblemHistory) -> Experience | None:
    """Returns None if nothing has been scored yet."""
    rounds = rounds_of(history)
    best = next(iter(best_submissions(history.submissions).values()), None)
    if best is None or not rounds:
        return None
    latest = max((e for e in history.submissions if e.is_scored), key=lambda e: (e.at, e.id))
    first = next((each for each in rounds if each.is_solved or not each.is_imported), rounds[0])
    if best.standing is Standing.SOLVED:
        first_solve = next((n for n, each in enumerate(rounds) if each.is_solved), 0)
        due = _next_review(problem, rounds[first_solve:])
    else:
        days = {date.fromtimestamp(e.at) for e in history.submissions if not e.imported_as}
        is_resting = days and len(days) % _MOST_DAYS_IN_A_ROW == 0
        due = rounds[-1].at + _DAY * (_DAYS_OF_REST if is_resting else 1)
    return Experience(
        best_score=best.total,
        standing=best.standing.value,
        latest_score=latest.total,
        latest_checksum=checksum(latest.source),
        language=latest.language,
        first_at=first.at,
        was_a_struggle=first.rating(usual_minutes(problem)) <= Rating.HARD
        and bool(first.is_solved or first.failures),
        is_imported=first.is_imported,
        last=rounds[-1],
        due=None if best.standing is Standing.EXAMPLES_PASSED else due,
        failure_kinds=sorted({k.value for each in history.submissions for k in kinds_of(each)}),
    )


def _next_review(problem: Summary, rounds: list[Round]) -> float | None:
    import fsrs  # A day's plan needs it only for the problems whose history has changed.

    card = fsrs.Card(card_id=0)
    dated = [each for each in rounds if each.at and (each.is_solved or not each.is_imported)]
    for number, each in enumerate(dated):
        rating = fsrs.Rating(each.rating(usual_minutes(problem, is_review=number > 0)))
        moment = datetime.fromtimestamp(each.at, timezone.utc)
        card, _ = _scheduler().review_card(card, rating, moment)
    return card.due.timestamp() if dated else None


@cache
def _scheduler() -> "Scheduler":
    """Returns a scheduler that counts in whole days, and always gives the same answer."""
    from fsrs import Scheduler

    return Scheduler(
        desired_retention=_RETENTION, learning_steps=(), relearning_steps=(), enable_fuzzing=False
    )
