"""judge today and judge plan"""

import time
from datetime import datetime

import click

from judge.app.context import Context
from judge.app.status import Status
from judge.cli import options
from judge.cli.command import with_context
from judge.cli.screen import Screen

_DATES = ["%Y-%m-%d", "%Y.%m.%d", "%Y.%m.%d.", "%Y/%m/%d", "%Y%m%d"]


@click.command()
@click.option(
    "--level",
    metavar="N",
    type=click.IntRange(0, 4),
    help="Go on from this level. It then steps up and down with your results.",
)
@options.json_option
@with_context
def today(context: Context, screen: Screen, level: int | None) -> Status:
    """Show what to practise today: reviews that are due, and new problems."""
    from judge.app.goal import choose_level
    from judge.app.today import today
    from judge.report.documents.today import today_document
    from judge.report.today import show_today

    if level is not None:
        choose_level(context, level, time.time())
    screen.report(today(context, time.time()), show_today, today_document)
    return Status.PASSED


@click.command()
@click.option(
    "--until", metavar="DATE", type=click.DateTime(_DATES), help="The test's day, as 2027-03-20."
)
@click.option("--minutes", metavar="N", type=int, help="Minutes a day. Default: 60.")
@click.option("--paper", metavar="NAME", help="A past paper that is like your test.")
@click.option("--set", "set_name", metavar="SET", help="One of the site's sets, to work through.")
@click.option("--clear", "clears", is_flag=True, help="Forget the stored goal.")
@options.json_option
@with_context
def plan(
    context: Context,
    screen: Screen,
    until: datetime | None,
    minutes: int | None,
    paper: str | None,
    set_name: str | None,
    clears: bool,
) -> Status:
    """Set a goal for `judge today` to work toward, or show the plan for it.

    What you leave out stays as it was, but a new paper or set replaces both.
    """
    from judge.app.goal import changed_goal, clear_goal, set_goal, stored_goal
    from judge.app.today import today
    from judge.report.documents.today import goal_document
    from judge.report.today import show_course

    now = time.time()
    if (until, minutes, paper, set_name) != (None,) * 4:
        before = None if clears else stored_goal(context)
        goal = changed_goal(before, now, until.date() if until else None, minutes, paper, set_name)
        set_goal(context, goal, now)
    elif clears:
        clear_goal(context)
    screen.report(today(context, now), show_course, goal_document)
    return Status.PASSED
