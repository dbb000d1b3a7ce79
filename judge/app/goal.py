"""Stores the goal and the level that today's plan works from."""

from datetime import date, timedelta

from judge.app.browse import Filter, list_problems
from judge.app.context import Context
from judge.messages import planning as say
from judge.practice import goal as goals
from judge.practice.goal import LEAST_MINUTES, MOST_MINUTES, ChosenLevel, Goal
from judge.practice.papers import paper_called
from judge.workspace.names import squeeze
from judge.workspace.topics import other_words

_MOST_YEARS = 3


def stored_goal(context: Context) -> Goal | None:
    return goals.read_wishes(context.catalog.root)[0]


def changed_goal(
    before: Goal | None,
    now: float,
    until: date | None,
    minutes: int | None,
    paper: str | None,
    set_name: str | None,
) -> Goal:
    """Returns a goal with the parts that are given changed. A new paper or set replaces both.

    Of a goal whose day has passed, only the minutes carry over.
    """
    goal = before or Goal()
    if goal.until and goal.until < date.fromtimestamp(now):
        goal = Goal(goal.minutes)
    if (paper, set_name) != (None, None):
        goal = goal._replace(paper=paper, set=set_name)
    return goal._replace(
        until=until or goal.until, minutes=goal.minutes if minutes is None else minutes
    )


def set_goal(context: Context, wanted: Goal, now: float) -> Goal:
    """Checks a goal and stores it. Its paper and its set may be given by a part of their names."""
    today, before = date.fromtimestamp(now), stored_goal(context) or Goal()
    if not LEAST_MINUTES <= wanted.minutes <= MOST_MINUTES:
        raise say.BadDailyMinutes(LEAST_MINUTES, MOST_MINUTES)
    if wanted.until and not today <= wanted.until <= today + timedelta(366 * _MOST_YEARS):
        raise say.BadGoalDate(str(wanted.until), _MOST_YEARS)
    goal = wanted._replace(
        since=wanted.until and (before.since if wanted.until == before.until else today),
        paper=None if wanted.paper is None else paper_called(wanted.paper).name,
        set=None if wanted.set is None else _set_called(context, wanted.set),
    )
    goals.store_goal(context.catalog.make_workspace(), goal)
    return goal


def clear_goal(context: Context) -> None:
    if stored_goal(context):
        goals.store_goal(context.catalog.root, None)


def choose_level(context: Context, level: int, now: float) -> None:
    goals.store_level(context.catalog.make_workspace(), ChosenLevel(level, now))


def set_names(context: Context) -> list[str]:
    """Returns the names of the library's sets."""
    problems = (each for each in list_problems(context, Filter()).problems if each.entry.original)
    return sorted({name for each in problems for name in each.problem.sets})


def _set_called(context: Context, query: str) -> str:
    """Returns the one set that has that name, or holds that text, or else each of its words."""
    names, whole, words = set_names(context), squeeze(query), list(map(squeeze, query.split()))
    found = (
        [name for name in names if squeeze(name) == whole]
        or [name for name in names if whole in squeeze(name)]
        or [
            name
            for name in names
            if all(word in squeeze(name) or word in other_words(name) for word in words)
        ]
    )
    if not (found and whole):
        raise say.NoSuchSet(query).suggesting(query, names)
    if len(found) > 1:
        raise say.SeveralSets(query, found)
    return found[0]
