"""Finds the smallest input behind a failed test, or the growth behind its timeout."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from judge.app.context import Context
from judge.app.diagnosis import Diagnosis, FoundSoFar
from judge.app.events import Event, Events
from judge.app.progress import with_progress
from judge.app.suite import Suite
from judge.app.uncertainty import uncertainty_of
from judge.diagnose.cross_check import CrossCheck, Trial
from judge.diagnose.profile import Profiler, TimedTest
from judge.diagnose.shrinking.search import shrink
from judge.diagnose.tracing.crashes import with_variables
from judge.generating.database_space import DatabaseSpace
from judge.generating.space import InputSpace, Sample
from judge.grading.verdicts import Result, Verdict
from judge.kinds.registry import kind_of
from judge.languages.language import Solution
from judge.messages.base import Message
from judge.practice.suite import sample_of
from judge.practice.testing import TestResult
from judge.problems.size import cells, is_only_numbers, size_of
from judge.teaching.explanations import explanation_of
from judge.teaching.forms import Explanation
from judge.teaching.rows_behind import rows_behind

#: A timeout on a list of no more cells than this is a loop that never ends, not a slow method.
_TINY_CELLS = 30


def best_so_far(suite: Suite, tested: list[TestResult]) -> Events[None]:
    """Yields the latest test's failure if it is the smallest yet, to be shown while others run."""
    result = tested[-1].result
    is_shown = result and result.depends_on_input and result.verdict is not Verdict.TLE
    if result and is_shown and _is_certain(suite) and _smallest_failure(tested) is tested[-1]:
        yield FoundSoFar(result)


def diagnose(context: Context, suite: Suite, tested: list[TestResult]) -> Events[Diagnosis]:
    """Explains the smallest wrong answer or crash, or if there is none, the smallest timeout."""
    failed = _smallest_failure(tested)
    if not (failed and (result := failed.result)):
        return Diagnosis()
    explain = _growth if result.verdict is Verdict.TLE else _smallest
    found = yield from with_progress(context, partial(explain, context, suite, failed, result))
    smallest, source = found.counterexample, (suite.library_name, suite.space, suite.reference)
    return replace(
        found,
        counterexample=smallest and with_variables(smallest, context.runner),
        uncertainty=uncertainty_of(smallest, suite.space),
        explanation=smallest and explain_answer(context, smallest, *source),
    )


def explain_answer(
    context: Context,
    found: Result,
    library_name: str | None,
    space: InputSpace | None,
    reference: Solution | None,
) -> Explanation | None:
    """Returns where a counter-example's expected value comes from, if that can be shown."""
    if not found.depends_on_input:
        return None
    if isinstance(space, DatabaseSpace) and reference:
        return rows_behind(found, space.schema, reference, context.runner)
    given = found.run.problem, found.case.arguments, found.case.expected
    return explanation_of(library_name, *given) if library_name else None


def _smallest_failure(tested: list[TestResult]) -> TestResult | None:
    def order(each: TestResult) -> tuple[bool, int, int]:
        is_timeout = each.result is not None and each.result.verdict is Verdict.TLE
        size = 0 if is_timeout else size_of(each.case.arguments)
        return is_timeout, cells(each.case.arguments), size

    failures = (each for each in tested if each.result and not each.passed)
    return min(failures, key=order, default=None)


def _is_certain(suite: Suite) -> bool:
    """Tells whether every input is legal. One that may not be is shown only with its warning."""
    return not (suite.space and suite.space.may_be_illegal)


def _smallest(
    context: Context,
    suite: Suite,
    failed: TestResult,
    result: Result,
    report: Callable[[Message | Event], None],
) -> Diagnosis:
    space, hidden, (problem, attempt, _) = suite.space, failed.test.hidden, result.run
    # Shrinking under a guess could turn a legal example into an illegal input.
    if not (space and suite.reference) or (space.may_be_illegal and not hidden):
        return Diagnosis(counterexample=result)
    sample = Sample(failed.case.arguments)
    if hidden and failed.case.seed and (space.is_custom or space.may_be_illegal):
        sample = sample_of(space, hidden, failed.case.seed)  # This records how it was made.
    if space.breach(sample.arguments):
        return Diagnosis(counterexample=result)
    check = CrossCheck(problem, attempt, suite.reference, context.runner, problem.limits)
    check.is_exact = result.case.is_exact

    def show(smaller: Result) -> None:
        if _is_certain(suite):
            report(FoundSoFar(smaller))

    shrunk = shrink(check, space, Trial(sample, result, is_answered=True), 0, report, show)
    return Diagnosis(counterexample=shrunk.result or result, size_note=shrunk.size_note)


def _growth(
    context: Context,
    suite: Suite,
    failed: TestResult,
    result: Result,
    progress: Callable[[Message], None],
) -> Diagnosis:
    arguments, (problem, attempt, _) = failed.case.arguments, result.run
    is_stuck = not is_only_numbers(arguments) and cells(arguments) <= _TINY_CELLS
    if is_stuck or kind_of(problem).growth_refusal or not (suite.space and failed.test.hidden):
        return Diagnosis(counterexample=result)
    outcome = result.outcome._replace(was_short_try=False)  # This timeout is final.
    test = TimedTest(
        failed.test.hidden, failed.case.seed, result.case, outcome, failed.case.seconds
    )
    profiler = Profiler(suite.space, attempt, suite.reference, context.runner, progress, test)
    return Diagnosis(timeout=result, profile=profiler.profile())
