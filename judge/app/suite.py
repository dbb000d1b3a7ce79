"""Decides which tests a submission is judged on, and says what they do not cover."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from judge.app.context import Context
from judge.app.events import Events
from judge.app.progress import with_progress
from judge.app.subject import Subject, by_language, reference_of
from judge.generating.space import InputSpace
from judge.generating.spaces import space_of
from judge.grading.runner import Runner
from judge.kinds.registry import kind_of
from judge.languages.language import Solution
from judge.messages import practice as say
from judge.messages.base import Message
from judge.practice.cache import TestCache
from judge.practice.suite import build_hidden_tests, declared_tests
from judge.practice.test_plans import plan_for
from judge.practice.testing import Tester
from judge.practice.tests import Test, tests_of
from judge.problems.model import Group, HiddenTest, Problem


@dataclass(frozen=True, kw_only=True)
class Suite:
    #: What the tests come from. For a library problem, it has nothing of the user's.
    problem: Problem
    tests: list[Test]
    #: What the user should know before trusting a pass.
    caveats: list[Message]
    #: What the hidden tests were made from and answered by, if there are any.
    space: InputSpace | None = None
    reference: Solution | None = None
    #: The problem's name in the library, if it is from there.
    library_name: str | None = None
    #: Whether strict tests have still to be made.
    is_partial: bool = False

    @property
    def scored(self) -> list[Test]:
        return [test for test in self.tests if test.group is not Group.STRICT]

    @property
    def strict(self) -> list[Test]:
        return [test for test in self.tests if test.group is Group.STRICT]

    @property
    def has_hidden_tests(self) -> bool:
        """Whether any hidden test counts toward the score."""
        return any(test.hidden for test in self.scored)

    def tester(self, attempt: Solution, runner: Runner, runs_all: bool = False) -> Tester:
        has_site_limit = self.library_name is not None  # So it is scaled to this computer's speed.
        return Tester(self.problem, attempt, self.reference, runner, runs_all, has_site_limit)


def why_nothing_is_hidden(context: Context, subject: Subject) -> Message | None:
    """Returns why no hidden test can be made for the problem, and how to get some."""
    problem = context.scored_problem(subject.entry)
    why_not = _why_no_inputs(problem)
    if by_language(context.catalog.references(subject.entry)):
        return why_not
    reference = say.NoTestsWithoutReference(problem.name)
    return say.NoTestsWithoutEither(reference, why_not) if why_not else reference


def _why_no_inputs(problem: Problem) -> Message | None:
    if problem.hidden and not problem.hidden.tests:
        return say.NoTestsDeclared(problem.path)
    has_rules = problem.constraints or problem.guesses or kind_of(problem).declares_its_inputs
    if not (problem.hidden or has_rules or "random" in problem.hooks.generators):
        if not kind_of(problem).has_constraints:
            return say.NoTestsWithoutGenerator(problem.hooks.path)
        return say.NoTestsWithoutConstraints(problem.path)
    return None


def prepare_suite(
    context: Context, subject: Subject, is_blind: bool = False, may_be_partial: bool = False
) -> Events[Suite]:
    """Returns the visible cases and the hidden tests, making those on first use.

    A partial suite leaves a library problem's strict tests for a later call to make.
    """
    problem = context.scored_problem(subject.entry)
    visible = tests_of(problem.cases)
    why_not = why_nothing_is_hidden(context, subject)
    reference = None if why_not else reference_of(context, subject.entry)
    if reference is None:
        suite = Suite(problem=problem, tests=visible, caveats=[why_not] if why_not else [])
    else:
        space = space_of(problem)
        source = space.proved() if subject.entry.original else space
        wanted = declared = declared_tests(space)
        if may_be_partial and subject.entry.original and problem.hidden:
            wanted = [test for test in declared if test.group is not Group.STRICT]
        hidden = yield from _hidden_tests(context, source, wanted, reference, is_blind)
        every = hidden + plan_for(space).derived_tests(hidden)
        suite = Suite(
            problem=problem,
            tests=visible + [test for test in every if test.cases],
            caveats=[*_caveats(space, hidden, is_blind), *_unused_rules(subject, problem)],
            space=space,
            reference=reference,
            library_name=subject.entry.library_name,
            is_partial=len(wanted) <= len(hidden) < len(declared),
        )
    if not suite.scored:
        raise problem.no_cases_error()
    return suite


def _hidden_tests(
    context: Context,
    space: InputSpace,
    wanted: list[HiddenTest],
    reference: Solution,
    is_blind: bool,
) -> Events[list[Test]]:
    """Returns at least the wanted tests, which are the first of those that are declared."""
    cache = TestCache(context.catalog.root, space, reference)

    def is_enough(tests: list[Test]) -> bool:
        """Default tests that the reference was too slow for are left out for good."""
        return len(tests) >= len(wanted) or bool(tests and not space.problem.hidden)

    if is_enough(cached := cache.load()):
        return cached

    def build(report: Callable[[Message], None]) -> list[Test]:
        progress = (lambda _: report(say.MakingHiddenTests())) if is_blind else report
        with cache.locked(lambda: report(say.MakingHiddenTests())):
            if not is_enough(tests := cache.load()):  # Or else another process has just made them.
                missing = wanted[len(tests) :]
                tests += build_hidden_tests(space, missing, reference, context.runner, progress)
                cache.store(tests)
            return tests

    try:
        return (yield from with_progress(context, build))
    except say.ReferenceFails:
        if is_blind:
            raise say.ReferenceFailsUnseen().at(reference.path) from None
        raise


def _caveats(space: InputSpace, hidden: list[Test], is_blind: bool) -> Iterator[Message]:
    problem = space.problem
    if space.may_be_illegal and problem.not_understood:
        yield say.TestsRestOnUnreadLines(problem.path)
    elif space.may_be_illegal:
        yield say.TestsRestOnGuesses(space.guessed, problem.path)
    if is_blind:
        return  # The other caveats would give tests' names away.
    left_out = [test.name for test in declared_tests(space)[len(hidden) :]]
    if left_out and not problem.hidden:
        yield say.TestsLeftOut(left_out)
    if small := [test.name for test in hidden if any(case.is_undersized for case in test.cases)]:
        yield say.TestsUndersized(small, problem.hooks.path)


def _unused_rules(subject: Subject, scored: Problem) -> Iterator[Message]:
    if subject.problem.extends_library:
        from judge.workspace.extending import changed_rules

        if rules := changed_rules(subject.problem, scored):
            yield say.OwnRulesDoNotScore(rules)
