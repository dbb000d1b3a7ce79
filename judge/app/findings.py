"""Says what is wrong with past solutions: in a word for each, or in full for one."""

from dataclasses import dataclass
from typing import NamedTuple

from judge.app.browse import title_of
from judge.app.context import Context
from judge.app.events import Events, Progress
from judge.app.exam_rules import ExamSecrets
from judge.app.explaining import diagnose
from judge.app.history import submission, submissions, submitted_subject
from judge.app.progress import quietly
from judge.app.subject import Subject
from judge.app.submit import SubmitOptions, SubmitReport, submit_subject
from judge.app.uncertainty import uncertainty_of
from judge.app.why import WhyReport
from judge.grading.verdicts import Verdict
from judge.languages.replies import FOR_ANY_INPUT, Fault, FaultKind
from judge.messages.base import Message
from judge.messages.practice import Submitting
from judge.practice.findings import Finding, read_findings
from judge.practice.history import Submission
from judge.practice.testing import TestResult

#: These would not have happened outside the sandbox.
_OF_THE_SANDBOX = (FaultKind.BLOCKED, FaultKind.ORPHANED)


class Imported(NamedTuple):
    submission: Submission
    title: str
    finding: Finding


@dataclass(frozen=True, kw_only=True)
class PastFailure(WhyReport):
    submission: Submission


def imported_solutions(context: Context) -> list[Imported]:
    """Returns the submissions that came from archives, oldest first, less what an exam hides."""
    findings, secrets = read_findings(context.catalog.root), ExamSecrets(context)
    return [
        Imported(each, title_of(context, each.key, each.problem), findings[each.imported_as])
        for each in submissions(context)
        if each.imported_as in findings and not secrets.hides(each)
    ]


def latest_imported(context: Context) -> list[Imported]:
    """Returns the imported submissions, with only the latest version of each file."""
    found = imported_solutions(context)
    latest = dict(sorted((each.submission.path, each.submission.id) for each in found))
    return [each for each in found if each.submission.id == latest[each.submission.path]]


def judge_quietly(context: Context, subject: Subject, doing: Message) -> Events[SubmitReport]:
    """Runs every test, the strict ones too. Nothing is recorded or explained."""
    subject.solution.language.tools()  # This raises an error if it could not be run here.
    options = SubmitOptions(records=False, explains=False)
    return (yield from quietly(submit_subject(context, subject, options), doing))


def finding_of(report: SubmitReport) -> Finding:
    mistakes = _mistakes(report)
    if any(_fault_of(each) in FOR_ANY_INPUT for each in report.scored):
        return Finding.NOT_COMPILED
    if not mistakes:
        return Finding.PASSED if all(each.passed for each in report.scored) else Finding.SLOW
    is_proved = not fails_an_example(report) and any(_is_proof(each, report) for each in mistakes)
    return Finding.WRONG if is_proved else Finding.DOUBTFUL


def fails_an_example(report: SubmitReport) -> bool:
    """Tells whether it fails so early that the site can hardly have accepted it as it runs here."""
    failed = (each for each in report.scored if each.test.visible and each.test.visible.is_example)
    return any(_is_mistake(each) or _fault_of(each) in FOR_ANY_INPUT for each in failed)


def _mistakes(report: SubmitReport) -> list[TestResult]:
    return list(filter(_is_mistake, report.scored + report.strict))


def _is_mistake(tested: TestResult) -> bool:
    return tested.result is not None and tested.result.verdict in (Verdict.WA, Verdict.RE)


def _fault_of(tested: TestResult) -> FaultKind | None:
    ending = tested.result and tested.result.outcome.ending
    return ending.kind if isinstance(ending, Fault) else None


def _is_proof(mistake: TestResult, report: SubmitReport) -> bool:
    """Tells whether the input is surely legal, its answer right, and the failure the code's own."""
    suite = report.suite
    is_sure = suite.library_name is not None and not uncertainty_of(mistake.result, suite.space)
    return is_sure and _fault_of(mistake) not in _OF_THE_SANDBOX


def explain_submission(context: Context, number: int) -> Events[PastFailure]:
    """Judges a submission's code again, as the history has it, and explains its failure.

    A wrong answer or a crash comes before a timeout, even if only a strict test shows it.
    """
    made = submission(context, number)
    subject = submitted_subject(context, made)
    yield Progress(doing := Submitting(subject.solution.path, 1, 1))
    report = yield from judge_quietly(context, subject, doing)
    mistakes = _mistakes(report)
    tested = [each for each in mistakes if _is_proof(each, report)] or mistakes or report.scored
    diagnosis = yield from diagnose(context, report.suite, tested)
    return PastFailure(
        subject=subject, suite=report.suite, tested=tested, diagnosis=diagnosis, submission=made
    )
