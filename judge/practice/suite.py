"""The tests of a submission: the visible cases, then hidden ones that the reference answers."""

from collections import Counter
from collections.abc import Callable
from contextlib import closing
from typing import Any, NamedTuple

from judge.diagnose.duel import trusted_result
from judge.generating.draw import LARGEST, Scale
from judge.generating.space import InputSpace, Sample
from judge.grading.runner import Runner
from judge.grading.verdicts import Result, Verdict, call_for
from judge.languages.language import Solution
from judge.problems.model import Case, Group, HiddenTest, Problem

#: Small inputs mostly share a dull answer, such as -1. So this many times too many are made, and
#: those with the commonest answers are dropped.
_SURPLUS, _MOST_SIZE_WITH_SURPLUS = 4, 30
_DEFAULT_SIZES = {"tiny": (2, 20), "small": (4, 30), "modest": (8, 30), "medium": (25, 15)}


class Question(NamedTuple):
    arguments: list[Any]
    expected: Any
    #: The reference's time on this machine.
    seconds: float = 0.0
    #: With the test's family and scale, this makes the input again.
    seed: str = ""


class Test(NamedTuple):
    """One line of the result. It passes when all of its questions do."""

    name: str
    questions: list[Question]
    #: None for a visible case.
    hidden: HiddenTest | None = None
    visible: Case | None = None

    @property
    def is_timed(self) -> bool:
        return self.hidden is not None and self.hidden.group is Group.EFFICIENCY


class ReferenceFailedError(Exception):
    def __init__(self, test: HiddenTest, result: Result) -> None:
        self.test = test
        self.result = result


def visible_tests(problem: Problem) -> list[Test]:
    return [
        Test(case.name, [Question(case.arguments, case.expected)], visible=case)
        for case in problem.cases
    ]


def why_nothing_is_hidden(problem: Problem, reference: Solution | None) -> str | None:
    """Guessed constraints are not enough: an input that breaks the real ones fails good code."""
    if reference is None:
        return "it has no reference solution to answer them"
    if problem.hidden and not problem.hidden.tests:
        return "its `hidden` section is empty"
    if not (problem.hidden or problem.constraints or "random" in problem.hooks.generators):
        return "it has no constraints to make them from"
    if problem.not_understood and not (problem.hidden or problem.hooks.source):
        return "its file has lines marked `not understood`, which made-up inputs could break"
    return None


def declared_tests(space: InputSpace) -> list[HiddenTest]:
    """The problem's own, or a default set."""
    if hidden := space.problem.hidden:
        for test in hidden.tests:
            space.require_family(test.family, test.line)
        return hidden.tests
    own = [family for family in space.problem.hooks.generators if family != "random"]
    return [
        *(HiddenTest(name, "random", *shape) for name, shape in _DEFAULT_SIZES.items()),
        *(HiddenTest(family, family, 10, 10) for family in own),
        HiddenTest("large", "random", 200, 6),
        HiddenTest("very large", "random", 2000, 2),
        *(
            HiddenTest(f"largest {family}", family, group=Group.EFFICIENCY, is_full=True)
            for family in space.families
        ),
    ]


def sample_of(space: InputSpace, test: HiddenTest, seed: str) -> Sample:
    scale = LARGEST if test.size is None else Scale(test.size, full=test.is_full)
    return space.generate(test.family, seed, scale)


def build_hidden_tests(
    space: InputSpace, reference: Solution, runner: Runner, progress: Callable[[str], None]
) -> list[Test]:
    problem, tests = space.problem, []
    timed_inputs: set[int] = set()
    for declared in declared_tests(space):
        progress(f"making hidden tests: {declared.name}")
        inputs = _inputs(space, declared)
        if declared.is_full and not problem.hidden:  # With few values, families coincide.
            inputs = {s: a for s, a in inputs.items() if hash(repr(a)) not in timed_inputs}
            timed_inputs.update(hash(repr(each)) for each in inputs.values())
        try:
            questions = _answered(problem, reference, runner, declared, inputs)
        except ReferenceFailedError as failure:
            is_slow = failure.result.verdict in (Verdict.TLE, Verdict.MLE)
            if is_slow and not problem.hidden:
                break  # The reference is a brute force, and the default tests only get larger.
            raise
        if questions:
            tests.append(Test(declared.name, _most_varied(questions, declared.inputs), declared))
    return tests


def _inputs(space: InputSpace, test: HiddenTest) -> dict[str, list[Any]]:
    """By seed, without repeats. A seed comes from the name, so tests do not disturb each other."""
    is_small = test.size is not None and test.size <= _MOST_SIZE_WITH_SURPLUS
    found: dict[str, tuple[str, list[Any]]] = {}
    for number in range(test.inputs * (_SURPLUS if is_small else 1)):
        seed = f"{test.name}/{number}"
        arguments = sample_of(space, test, seed).arguments
        found.setdefault(repr(arguments), (seed, arguments))
    return dict(found.values())


def _answered(
    problem: Problem,
    reference: Solution,
    runner: Runner,
    test: HiddenTest,
    inputs: dict[str, list[Any]],
) -> list[Question]:
    cases = [Case(test.name, arguments, None, problem.limits) for arguments in inputs.values()]
    questions = []
    with closing(runner.outcomes(call_for(problem, reference, case) for case in cases)) as outcomes:
        for seed, case, outcome in zip(inputs, cases, outcomes, strict=True):
            result = trusted_result(problem, reference, case, outcome)
            if result.verdict is not Verdict.AC:
                raise ReferenceFailedError(test, result)
            questions.append(Question(case.arguments, result.case.expected, outcome.seconds, seed))
    return questions


def _most_varied(questions: list[Question], count: int) -> list[Question]:
    """The first of each answer, then the second of each, and so on."""
    seen: Counter[str] = Counter()
    turns = []
    for question in questions:
        answer = repr(question.expected)
        seen[answer] += 1
        turns.append(seen[answer])
    kept = sorted(range(len(questions)), key=turns.__getitem__)[:count]
    return [questions[index] for index in sorted(kept)]
