"""What to do today, worked out from the history and the stored goal."""

from dataclasses import dataclass
from datetime import date

from judge.app.browse import Filter, Listed, list_problems
from judge.app.context import Context
from judge.app.exam_results import ExamReport, open_exam_status
from judge.app.in_progress import InProgress, in_progress
from judge.messages.errors import InputError
from judge.messages.planning import NoReviewIsDue
from judge.practice.exam import read_exams
from judge.practice.goal import ChosenLevel, Goal, read_wishes
from judge.practice.planning.day import DayPlan, Purpose, plan_day
from judge.practice.planning.learner import Learner, Worked
from judge.practice.standing import Standing


@dataclass(frozen=True, kw_only=True)
class Today:
    plan: DayPlan
    learner: Learner
    #: By the problem's name.
    begun: dict[str, InProgress]
    #: The exam that is open, if any. The plan waits until it is finished.
    exam: ExamReport | None
    has_goal: bool
    solved: int
    problems: int
    #: Of the problem files that could not be read.
    errors: list[InputError]


def today(context: Context, now: float) -> Today:
    goal, chosen_level = read_wishes(context.catalog.root)
    listing = list_problems(context, Filter())
    in_exam = context.exam.problems if context.exam else []
    problems = {e.problem.name: e for e in listing.problems if e.problem.name not in in_exam}
    learner = learner_of(list(problems.values()), chosen_level)
    begun = in_progress(context, problems, now)
    exams = read_exams(context.catalog.root)
    return Today(
        plan=plan_day(
            learner,
            goal or Goal(),
            date.fromtimestamp(now),
            [each.listed.problem for each in begun],
            date.fromtimestamp(exams[-1].started) if exams else None,
        ),
        learner=learner,
        begun={each.listed.problem.name: each for each in begun},
        exam=open_exam_status(context),
        has_goal=goal is not None,
        solved=sum(each.standing is Standing.SOLVED for each in listing.problems),
        problems=len(listing.problems),
        errors=listing.errors,
    )


def next_review(context: Context, now: float) -> str:
    """Returns the name of the problem whose review is open, or else the first of today's."""
    found = today(context, now)
    names = [name for name, each in found.begun.items() if each.is_review]
    names += [each.problem.name for each in found.plan.items if each.purpose is Purpose.REVIEW]
    if not names:
        raise NoReviewIsDue()
    return names[0]


def learner_of(problems: list[Listed], chosen_level: ChosenLevel | None = None) -> Learner:
    """Passing only a problem's examples tells nothing, so such a problem counts as untried."""
    untried, worked = [], []
    for each in problems:
        if each.experience and each.standing is not Standing.EXAMPLES_PASSED:
            worked.append(Worked(each.problem, each.experience))
        elif each.entry.original:
            untried.append(each.problem)
    return Learner(untried, sorted(worked, key=lambda e: e.experience.first_at), chosen_level)
