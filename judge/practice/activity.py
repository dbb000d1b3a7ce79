"""Counts what is in the history without reading its submissions, so a long one costs no more."""

from datetime import date, datetime, time, timedelta
from pathlib import Path

from judge.practice.database import transaction
from judge.workspace.shelf import ProblemKey

#: Each query gives a problem's stored key, and figures that change whenever its rows do.
_STAMPS = (
    """SELECT CASE problem_id WHEN 0 THEN problem ELSE problem_id END, count(*), total(at)
        FROM submissions GROUP BY problem_id, problem""",
    "SELECT problem_id, count(*), total(at) FROM starts GROUP BY problem_id",
    "SELECT problem_id, count(*), total(at) FROM help_opened GROUP BY problem_id",
    "SELECT problem_id, count(*), total(finished) FROM reviews GROUP BY problem_id",
)


def stamps(root: Path) -> dict[ProblemKey | None, list[float]]:
    """Returns for each problem some numbers that change whenever its history does.

    The submissions of formats 1 and 2, which have no key, are all under None.
    """
    found: dict[ProblemKey | None, list[float]] = {}
    with transaction(root) as database:
        for table, query in enumerate(_STAMPS):
            for key, *figures in database.execute(query):
                found.setdefault(key, []).extend([table, *figures])
    return found


def submissions_by_day(root: Path, first: date, last: date) -> dict[date, int]:
    days = [first + timedelta(n) for n in range((last - first).days + 1)]
    spans = {day: (start_of(day), start_of(day + timedelta(1))) for day in days}
    count = "SELECT count(*) FROM submissions WHERE at >= ? AND at < ?"
    with transaction(root) as database:
        return {day: database.execute(count, span).fetchone()[0] for day, span in spans.items()}


def start_of(day: date) -> float:
    """Returns the moment at which a day begins on this computer's clock."""
    return datetime.combine(day, time.min).timestamp()
