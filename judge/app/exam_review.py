"""Explains why submissions lost points in an exam that is over."""

from dataclasses import replace

from judge.app.add import keep_or_advise
from judge.app.context import Context
from judge.app.diagnosis import Diagnosis
from judge.app.events import Event, Events
from judge.app.exam_results import ExamReport, end_exam, exam_status
from judge.app.explaining import diagnose
from judge.app.history import submitted_subject
from judge.app.subject import Subject
from judge.app.suite import prepare_suite
from judge.messages.errors import InputError
from judge.messages.exams import ExamAlreadyOpen
from judge.practice.history import Submission


class ExamEnded(Event):
    report: ExamReport


class Reviewed(Event):
    """Why a problem's best submission failed."""

    subject: Subject
    submission: Submission
    diagnosis: Diagnosis


def finish_exam(context: Context) -> Events[ExamReport]:
    """Ends the last exam if it is open, and explains each best submission that lost points."""
    return (yield from review_exam(context, end_exam(context).exam.id))


def review_exam(context: Context, number: int | None = None) -> Events[ExamReport]:
    """Explains each best submission that lost points in that exam, or the last. It must be over."""
    report, diagnoses, errors = exam_status(context, number), {}, []
    if report.is_running:
        raise ExamAlreadyOpen()
    yield ExamEnded(report)
    for result in report.results:
        try:
            if result.best and result.best.total < 100:
                diagnoses[result.problem] = yield from _review(context, result.best)
        except InputError as error:
            errors.append(error)
            yield error
    return replace(report, diagnoses=diagnoses, errors=errors)


def _review(context: Context, submission: Submission) -> Events[Diagnosis]:
    subject = submitted_subject(context, submission)
    suite = yield from prepare_suite(context, subject)
    tester = suite.tester(subject.solution, context.runner)
    diagnosis = yield from diagnose(context, suite, list(tester.results(suite.scored)))
    yield Reviewed(subject, submission, diagnosis)
    yield from keep_or_advise(context, subject, diagnosis.counterexample, saves=False)
    return diagnosis
