"""A solution's cases and hidden tests one at a time, for a test runner that picks among them."""

from judge.app.context import Context
from judge.app.events import Events
from judge.app.diagnosis import Diagnosis, diagnose


def hidden_tests_of(context: Context, subject: Subject) -> list[HiddenTest]:
    """Returns the hidden tests that a submission would meet, without making them."""
    if why_nothing_is_hidden(context, subject) or Secrets(context).covers(subject.entry):
        return []
    return declared_tests(InputSpace(subject.problem))


def judge_case(context: Context, subject: Subject, case: Case) -> Result:
    Secrets(context).guard(subject.solution.path)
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
        Secrets(context).guard(subject.solution.path, entry=subject.entry)
        suite = self._suite = self._suite or (yield from prepare_suite(context, subject))
        tests = [test for test in suite.tests if test.hidden and test.name == name]
        tester = Tester(subject.problem, subject.solution, suite.reference, context.runner)
        for tested in list(tester.results(tests)):
            return tested, (yield from diagnose(context, suite, [tested]))
        return None
