"""A solution's cases and hidden tests one at a time, for a test runner that picks among them."""

from pathlib import Path

from judge.app.context import Context
from judge.app.diagnosis import Diagnosis
from judge.app.events import Events
from judge.app.exam_rules import ExamSecrets
from judge.app.explaining import diagnose
from judge.app.subject import Subject, find_subject
from judge.app.suite import Suite, prepare_suite, why_nothing_is_hidden
from judge.generating.spaces import space_of
from judge.grading.verdicts import Result, Run, grade
from judge.messages.errors import InputError
from judge.practice.suite import declared_tests
from judge.practice.testing import TestResult
from judge.problems.model import Case, HiddenTest
from judge.workspace.places import ATTEMPTS, REFERENCES


def is_solution(context: Context, path: Path, is_named: bool) -> bool:
    """Tells whether a file is a reference, an attempt, or a named file whose problem is known."""
    root = context.catalog.root
    is_at_home = any(path.is_relative_to(root / name) for name in (REFERENCES, ATTEMPTS))
    is_test = path.stem.startswith("test_") or path.stem.endswith("_test")
    if not (is_at_home or (is_named and not is_test)):
        return False
    try:
        return context.catalog.problem_of(path) is not None
    except InputError:
        return True  # It could mean several, which `subject_of` reports.


def subject_of(context: Context, path: Path) -> Subject:
    subject = find_subject(context, str(path), None)
    if not subject.problem.cases:
        raise subject.problem.no_cases_error()
    return subject


def hidden_tests_of(context: Context, subject: Subject) -> list[HiddenTest]:
    """Returns the hidden tests that a submission would meet, without making them."""
    if why_nothing_is_hidden(context, subject) or ExamSecrets(context).covers(subject.entry):
        return []
    return declared_tests(space_of(context.scored_problem(subject.entry)))


def judge_case(context: Context, subject: Subject, case: Case) -> Result:
    ExamSecrets(context).guard(subject.solution.path)
    (result,) = grade([Run(subject.problem, subject.solution, [case])], context.runner)
    return result


class HiddenTests:
    """One solution's hidden tests, which are made when the first is judged."""

    def __init__(self, context: Context, subject: Subject) -> None:
        self._context = context
        self._subject = subject
        self._suite: Suite | None = None

    def judge(self, name: str) -> Events[tuple[TestResult, Diagnosis] | None]:
        """Returns a test's result and why it failed, or None if the test had to be left out."""
        context, subject = self._context, self._subject
        ExamSecrets(context).guard(subject.solution.path, entry=subject.entry)
        suite = self._suite = self._suite or (yield from prepare_suite(context, subject))
        tests = [test for test in suite.tests if test.hidden and test.name == name]
        if not tests:
            return None
        tested = list(suite.tester(subject.solution, context.runner).results(tests))
        return tested[0], (yield from diagnose(context, suite, tested[:1]))
