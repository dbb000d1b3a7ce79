"""Says why a solution fails: its smallest failing input, and every clue to the bug."""

from dataclasses import dataclass, replace

from judge.app.asking import check_own_case
from judge.app.clues import clues_to_a_timeout, evidence_for, find_clues
from judge.app.context import Context
from judge.app.diagnosis import Diagnosis
from judge.app.events import Events, Progress
from judge.app.exam_rules import ExamSecrets
from judge.app.explaining import diagnose
from judge.app.own_code import find_own_code
from judge.app.status import Status, status_of
from judge.app.subject import Subject, began
from judge.app.submit import Explained, SubmitReport
from judge.app.suite import Suite, prepare_suite
from judge.diagnose.clues.clue import Clue, ClueKind
from judge.grading.verdicts import Verdict
from judge.messages.clues import Testing
from judge.practice.testing import TestResult
from judge.practice.tests import Test, tests_of
from judge.problems.model import Group


@dataclass(frozen=True, kw_only=True)
class WhyReport:
    subject: Subject
    suite: Suite
    #: The scored tests, or if they all passed, the strict ones and the user's own that failed.
    tested: list[TestResult]
    #: It is empty if nothing failed.
    diagnosis: Diagnosis

    @property
    def status(self) -> Status:
        failure = self.diagnosis.counterexample or self.diagnosis.timeout
        return status_of(failure) if failure else Status.PASSED


def why(context: Context, target: str, problem: str | None) -> Events[WhyReport]:
    """Explains a file, or a problem's attempt. Nothing is recorded."""
    subject = yield from find_own_code(context, target, problem)
    report = yield from find_failure(context, subject)
    if report.diagnosis:
        yield Explained(report.diagnosis, is_strict=report.tested[0].test.group is Group.STRICT)
    clues = yield from more_clues(context, report, list(ClueKind))
    clues += clues_to_a_timeout(report.diagnosis)
    return replace(report, diagnosis=replace(report.diagnosis, clues=tuple(clues)))


def find_failure(context: Context, subject: Subject) -> Events[WhyReport]:
    """Runs the tests, and finds the smallest failing input or the growth behind a timeout.

    A solution that is only too slow for a strict test is right, and gets no diagnosis.
    """
    ExamSecrets(context).guard(subject.solution.path, entry=subject.entry)
    yield began(context, subject)
    suite = yield from prepare_suite(context, subject)
    yield from suite.caveats
    tested = yield from _results(context, subject, suite, suite.scored)
    if all(each.passed for each in tested):
        strict = yield from _results(context, subject, suite, suite.strict)
        tested = [each for each in strict if each.result and each.result.verdict is not Verdict.TLE]
    if all(each.passed for each in tested):
        tested = (yield from _own_failures(context, subject, suite)) + tested
    diagnosis = yield from diagnose(context, suite, tested)
    return WhyReport(subject=subject, suite=suite, tested=tested, diagnosis=diagnosis)


def failure_in(submitted: SubmitReport) -> WhyReport | None:
    """Returns a submission's counter-example in the form that `more_clues` takes, if it has one."""
    diagnosis = submitted.diagnosis or submitted.strict_diagnosis
    if not (diagnosis.counterexample and diagnosis.counterexample.depends_on_input):
        return None
    tested = submitted.scored if submitted.diagnosis else submitted.strict
    subject, suite = submitted.subject, submitted.suite
    return WhyReport(subject=subject, suite=suite, tested=tested, diagnosis=diagnosis)


def more_clues(context: Context, report: WhyReport, kinds: list[ClueKind]) -> Events[list[Clue]]:
    """Finds the clues of those kinds to a failure that was found earlier."""
    subject, found = report.subject, report.diagnosis.counterexample
    ExamSecrets(context).guard(entry=subject.entry)  # An exam may have begun since.
    evidence = evidence_for(context, subject, report.suite, report.tested, found)
    return (yield from find_clues(evidence, kinds)) if evidence else []


def _own_failures(context: Context, subject: Subject, suite: Suite) -> Events[list[TestResult]]:
    """Runs the cases that the user added. One that is itself wrong gets a warning instead."""
    failures = []
    for each in (yield from _results(context, subject, suite, tests_of(subject.problem.own_cases))):
        if each.result and not each.passed:
            if warnings := [*check_own_case(context, subject.entry, each.result)]:
                yield from warnings
            else:
                failures.append(each)
    return failures


def _results(
    context: Context, subject: Subject, suite: Suite, tests: list[Test]
) -> Events[list[TestResult]]:
    results: list[TestResult] = []
    for tested in suite.tester(subject.solution, context.runner).results(tests):
        results.append(tested)
        yield Progress(Testing(len(results), len(tests)))
    return results
