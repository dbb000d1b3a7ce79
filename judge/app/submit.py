"""A submission, from top to bottom: tests, score, record, why it failed, and unscored tests."""

import time
from dataclasses import dataclass, replace

from judge.app.context import Context
from judge.app.diagnosis import Diagnosis
from judge.app.events import Event, Events, Progress
from judge.app.exam_rules import ExamSecrets
from judge.app.records import record_submission
from judge.app.remarks import about_own_cases, about_the_limit, about_the_reference, if_solved
from judge.app.reviews import finish_if_in_review
from judge.app.status import Status, status_after, status_of
from judge.app.subject import Subject, began, find_subject, is_library_reference
from judge.app.suite import Suite, prepare_suite
from judge.grading.verdicts import Verdict
from judge.messages import practice as say
from judge.messages.clues import Testing
from judge.messages.errors import InputError
from judge.messages.exams import ExamTimeIsUp, ExamTimeLeft, ExamTimeLeftElsewhere
from judge.practice.score import Score, score_of
from judge.practice.standing import Standing, standing_of
from judge.practice.testing import Tester, TestResult
from judge.practice.tests import Test, tests_of
from judge.problems.model import Group


@dataclass(frozen=True, kw_only=True)
class SubmitOptions:
    #: Shows only what the site would. A running exam does that too.
    is_blind: bool = False
    #: Lets the strict tests decide the status.
    is_strict: bool = False
    records: bool = True
    explains: bool = True
    #: Adds one gentle clue to the explanation.
    gives_a_clue: bool = True
    #: Adds the counter-example to the problem's cases.
    saves: bool = False
    #: Gives every test its whole limit, even after a timeout.
    runs_all: bool = False
    #: Makes a problem mean its reference, even if it has an attempt.
    wants_reference: bool = False


class Tested(Event):
    tested: TestResult
    #: If so, the test's name and inputs must not be shown.
    is_blind: bool


class Scored(Event):
    score: Score
    #: The total if every test that was cut short would have passed.
    highest: float


class MoreHelp(Event):
    """A failure has been explained, and `judge why` or a hint could say more of it."""

    diagnosis: Diagnosis
    suite: Suite


class Explained(Event):
    diagnosis: Diagnosis
    #: Whether it is about a strict test.
    is_strict: bool


@dataclass(frozen=True, kw_only=True)
class SubmitReport:
    subject: Subject
    suite: Suite
    options: SubmitOptions
    scored: list[TestResult]
    score: Score
    #: The total if every test that was cut short would have passed.
    highest: float
    #: Its number in the history, if it was recorded.
    number: int | None
    strict: list[TestResult]
    #: The cases that the user added to a library problem.
    own: list[TestResult]
    diagnosis: Diagnosis
    strict_diagnosis: Diagnosis
    errors: list[InputError]

    @property
    def is_scored(self) -> bool:
        return _is_scored(self.scored)

    @property
    def standing(self) -> Standing:
        return standing_of(self.score.total, self.suite.has_hidden_tests)

    @property
    def counted(self) -> list[TestResult]:
        """The tests that decide whether it passed."""
        return self.scored + self.strict if self.options.is_strict else self.scored

    @property
    def status(self) -> Status:
        return max(status_after(self.errors), *(status_of(each.result) for each in self.counted))


def submit(
    context: Context, target: str, problem: str | None, options: SubmitOptions
) -> Events[SubmitReport]:
    """Submits a file, or a problem's attempt."""
    subject = find_subject(context, target, problem, options.wants_reference)
    return (yield from submit_subject(context, subject, options))


def submit_subject(
    context: Context, subject: Subject, options: SubmitOptions, sent_at: float | None = None
) -> Events[SubmitReport]:
    at, solution = sent_at or time.time(), subject.solution
    ExamSecrets(context).guard(solution.path)
    yield began(context, subject)
    options = yield from _options_that_apply(context, subject, options, at)
    if options.records:
        context.catalog.make_workspace()

    suite = yield from prepare_suite(context, subject, options.is_blind, may_be_partial=True)
    tester = suite.tester(solution, context.runner, options.runs_all)
    explains = options.explains and not options.is_blind
    scored = yield from _test(tester, suite.scored, options.is_blind, suite if explains else None)
    score = score_of(suite.problem, [(each.test.group, each.passed) for each in scored])
    at_best = [(each.test.group, each.passed or not each.result) for each in scored]
    highest = score_of(suite.problem, at_best).total

    number, reviewed, errors = None, None, []
    try:  # Before it is shown, so that a score that was seen is never lost.
        if options.records and _is_scored(scored):
            number = record_submission(context, subject, at, suite, scored, score)
            reviewed = finish_if_in_review(context, subject, at) if score.total == 100 else None
    except InputError as error:
        errors.append(error)
    yield Scored(score, highest) if _is_scored(scored) else say.NoScoreAfterJudgeError()
    if not suite.has_hidden_tests:
        yield say.OnlyExamplesScored() if suite.strict else say.OnlyExamplesRan()
    yield from suite.caveats
    yield from about_the_limit(suite, scored)

    # One bug at a time, and one that costs points first. That one waits for no other test.
    diagnosis = strict_diagnosis = Diagnosis()
    has_lost_points = score.total < 100
    if has_lost_points:
        diagnosis = yield from _explain(context, subject, suite, scored, options)

    if suite.is_partial:
        suite = yield from prepare_suite(context, subject, options.is_blind)
    strict = yield from _test(tester, suite.strict, options.is_blind)
    own = yield from _test(tester, tests_of(subject.problem.own_cases), options.is_blind)
    if not options.is_blind:
        yield from about_own_cases(context, subject, own)
    if not (has_lost_points or all(each.passed for each in strict)):
        strict_diagnosis = yield from _explain(context, subject, suite, strict, options)
    if explains:
        yield from if_solved(context, subject, suite, scored)
    yield from filter(None, [reviewed])
    if is_library_reference(context, subject):
        yield say.ReferenceNotRecorded(["start", subject.entry.name])
    if errors:
        yield say.NotRecorded()
        yield from errors
    return SubmitReport(
        subject=subject,
        suite=suite,
        options=options,
        scored=scored,
        score=score,
        highest=highest,
        number=number,
        strict=strict,
        own=own,
        diagnosis=diagnosis,
        strict_diagnosis=strict_diagnosis,
        errors=errors,
    )


def _options_that_apply(
    context: Context, subject: Subject, options: SubmitOptions, at: float
) -> Events[SubmitOptions]:
    """Returns the options as a running exam, or a library's reference, changes them."""
    if (yield from _is_exam_running(context, subject, at)):
        # The score of one of the exam's problems is final, so no test of it is skipped.
        counts = context.exam is not None and subject.entry.key in context.exam.keys
        options = replace(options, is_blind=True, runs_all=options.runs_all or counts)
    return replace(options, records=False) if is_library_reference(context, subject) else options


def _is_exam_running(context: Context, subject: Subject, at: float) -> Events[bool]:
    """Yields a notice of the open exam's time left, and returns whether its clock is running."""
    exam = context.exam
    if exam is None:
        return False
    if not exam.is_running(at):
        yield ExamTimeIsUp()
        return False
    is_part = subject.entry.key in exam.keys
    yield (ExamTimeLeft if is_part else ExamTimeLeftElsewhere)(exam.ends - at)
    return True


def _test(
    tester: Tester, tests: list[Test], is_blind: bool, explained: Suite | None = None
) -> Events[list[TestResult]]:
    """Runs the tests. If a failure in their suite is to be explained, it is shown at once."""
    results = []
    for tested in tester.results(tests):
        results.append(tested)
        yield Tested(tested, is_blind)
        if explained and not tested.passed:
            from judge.app.explaining import best_so_far

            yield from best_so_far(explained, results)
        if len(results) < len(tests):
            yield Progress(Testing(len(results), len(tests)))
    return results


def _is_scored(tested: list[TestResult]) -> bool:
    """Tells whether the tests give a score. They do not if the judge itself failed on one."""
    return not any(each.result and each.result.verdict is Verdict.JE for each in tested)


def _explain(
    context: Context,
    subject: Subject,
    suite: Suite,
    tested: list[TestResult],
    options: SubmitOptions,
) -> Events[Diagnosis]:
    if not options.is_blind:
        yield from about_the_reference(subject, suite, tested)
    if options.is_blind or not options.explains:
        return Diagnosis()
    from judge.app.add import keep_or_advise  # A submission that passes needs none of these.
    from judge.app.clues import GENTLE, evidence_for, find_clues
    from judge.app.explaining import diagnose
    from judge.diagnose.clues.clue import ClueKind

    diagnosis = yield from diagnose(context, suite, tested)
    yield Explained(diagnosis, is_strict=tested[0].test.group is Group.STRICT)
    found = diagnosis.counterexample
    if options.gives_a_clue and (evidence := evidence_for(context, subject, suite, tested, found)):
        clues = yield from find_clues(evidence, GENTLE, stops_at_first=True)
        if evidence.failure.suits_a_sanitizer:
            clues += yield from find_clues(evidence, [ClueKind.LINE])
        diagnosis = replace(diagnosis, clues=tuple(clues))
    yield MoreHelp(diagnosis, suite)
    yield from keep_or_advise(context, subject, found, options.saves)
    return diagnosis
