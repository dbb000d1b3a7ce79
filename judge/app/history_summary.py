"""What the whole history adds up to: each problem's standing, and each topic's."""

from contextlib import suppress
from dataclasses import dataclass

from judge.app.browse import Filter, list_problems, titles_of
from judge.app.context import Context
from judge.app.exam_rules import ExamSecrets
from judge.app.history import submissions
from judge.app.strengths import Strengths, strengths
from judge.app.today import learner_of
from judge.messages.errors import InputError
from judge.practice.history import Submission, TagStanding, best_submissions, tag_standings
from judge.practice.standing import Standing
from judge.workspace.summaries import Summaries


@dataclass(frozen=True, kw_only=True)
class Summary:
    #: The names of the problems with each standing.
    problems: dict[Standing, list[str]]
    titles: dict[str, str]
    tags: list[TagStanding]
    strengths: Strengths


def summarise(context: Context, now: float) -> Summary:
    learner = learner_of(list_problems(context, Filter()).problems)
    history = submissions(context)
    best = best_submissions(history)
    # The name of a problem that was deleted may mean one of the library's now.
    named = [
        each
        for each in best.values()
        if (entry := context.catalog.with_name(each.problem)) is None or entry.key == each.key
    ]
    problems = {
        standing: sorted(each.problem for each in named if each.standing is standing)
        for standing in Standing
    }
    problems[Standing.UNTRIED] = [e.name for e in context.catalog.entries if e.key not in best]
    return Summary(
        problems=problems,
        titles=titles_of(context, named),
        tags=tag_standings(_with_present_tags(context, history)),
        strengths=strengths(context, learner, now),
    )


def _with_present_tags(context: Context, history: list[Submission]) -> list[Submission]:
    """Gives each submission its problem's tags as they are now, if the problem is still there."""
    tags, secret = {}, ExamSecrets(context).keys
    with Summaries(context.whole_problem) as summaries:
        for key in {each.key for each in history} - {*secret}:
            with suppress(InputError):
                if key and (entry := context.catalog.with_key(key)):
                    tags[entry.key] = summaries.of(entry).tags
    return [each._replace(tags=tags.get(each.key or "", each.tags)) for each in history]
