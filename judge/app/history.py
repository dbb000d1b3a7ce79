"""Looks back at past submissions."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from judge.app.context import Context
from judge.app.exam_rules import Secrets
from judge.languages.registry import MOST_SOURCE_BYTES
from judge.messages import practice as say
from judge.messages.errors import InputError
from judge.practice.history import (
    Submission,
    TagStanding,
    best_submissions,
    read_history,
    tag_standings,
)
from judge.practice.score import Standing
from judge.problems.text import read_text, write_atomically

#: A tag whose mean score is below this is weak, even if its problems were solved in the end.
_WEAK_BELOW = 70


@dataclass(frozen=True, kw_only=True)
class Summary:
    #: The names of the problems with each standing.
    problems: dict[Standing, list[str]]
    tags: list[TagStanding]

    @property
    def weak_tags(self) -> list[str]:
        return [t.tag for t in self.tags if t.solved < t.problems or t.mean_score < _WEAK_BELOW]


def submissions(context: Context, query: str | None = None) -> list[Submission]:
    """Returns the submissions, of one problem or of all, oldest first."""

    @cache
    def case_names(name: str) -> set[str] | None:
        with suppress(InputError):
            return {case.name for case in context.problem(context.catalog.find(name)).cases}
        return None

    found, secret = read_history(context.catalog.root, case_names), Secrets(context).names
    if query:
        is_recorded = any(each.problem == query for each in found)
        name = query if is_recorded else context.catalog.find(query).name
        found = [each for each in found if each.problem == name]
    return [_without_names(each) if each.problem in secret else each for each in found]


def _without_names(submission: Submission) -> Submission:
    tests = [test._replace(name=f"test {n}") for n, test in enumerate(submission.tests, 1)]
    return submission._replace(tests=tests)


def submission(context: Context, number: int) -> Submission:
    for each in submissions(context):
        if each.id == number:
            return each
    raise say.NoSuchSubmission(number)


def restore(context: Context, number: int, to: Path | None, is_forced: bool) -> say.Restored:
    """Writes a submission's source back. Other work is replaced only if that is forced."""
    found = submission(context, number)
    path = context.folder / to if to else context.catalog.root / found.path
    if path.exists() and not is_forced and read_text(path, MOST_SOURCE_BYTES).text != found.source:
        raise say.FileHoldsOtherWork().at(path)
    write_atomically(path, found.source.encode())
    return say.Restored(number, path)


def summarise(context: Context) -> Summary:
    history = submissions(context)
    best = best_submissions(history)
    problems = {
        standing: sorted(name for name in best if best[name].standing is standing)
        for standing in Standing
    }
    problems[Standing.UNTRIED] = [e.name for e in context.catalog.entries if e.name not in best]
    return Summary(problems=problems, tags=tag_standings(history))
