"""What a submission says beside its verdicts, where they might surprise or are worth a word."""

from judge.app.context import Context
from judge.app.events import Event, Events
from judge.app.subject import Subject, is_reference
from judge.app.suite import Suite
from judge.grading.verdicts import Verdict
from judge.messages import practice as say
from judge.practice.testing import TestResult


class Solved(Event):
    """A library problem has scored 100, so its guide gives nothing away."""

    name: str
    #: The time of the slowest hidden test, and the reference's on the same input.
    seconds: float
    reference_seconds: float
    reference_language: str


def if_solved(
    context: Context, subject: Subject, suite: Suite, scored: list[TestResult]
) -> Events[None]:
    if not all(each.passed for each in scored) or is_reference(context, subject):
        return
    times = [
        (t.result.outcome.seconds, t.case.seconds) for t in scored if t.result and t.test.hidden
    ]
    if times and suite.library_name and suite.reference:
        yield Solved(suite.problem.name, *max(times), suite.reference.language.title)


def about_the_limit(suite: Suite, scored: list[TestResult]) -> Events[None]:
    """Says why a test timed out at another limit than the statement's, if one did."""
    stated = suite.problem.limits.seconds
    results = [t.result for t in scored if t.result and t.test.hidden and not t.test.is_timed]
    limits = [each.case.limits.seconds for each in results if each.verdict is Verdict.TLE]
    if limits and limits[0] != stated:
        yield say.LimitFollowsThisComputer(stated, limits[0])


def about_the_reference(subject: Subject, suite: Suite, tested: list[TestResult]) -> Events[None]:
    """Says which reference gave the expected answers, if it is not the library's."""
    results = (each.result for each in tested if each.test.hidden and each.result)
    has_disagreed = any(each.verdict is Verdict.WA for each in results)
    if has_disagreed and suite.reference and not subject.entry.original:
        from judge.messages.trusting import AnsweredByYourReference

        yield AnsweredByYourReference(["trust", subject.entry.name, "--undo"], suite.reference.path)


def about_own_cases(context: Context, subject: Subject, own: list[TestResult]) -> Events[None]:
    results = [each.result for each in own if each.result and not each.passed]
    if failed := [each for each in results if each.depends_on_input]:
        from judge.app.asking import check_own_case

        yield say.OwnCasesFail(len(failed))
        yield from check_own_case(context, subject.entry, failed[0])
