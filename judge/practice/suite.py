"""The tests of a submission: the visible cases, then hidden ones that the reference answers."""

import marshal
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import zip_longest
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple

from judge.generating.draw import LARGEST, Scale
from judge.generating.space import InputSpace, Sample
from judge.grading.batches import batched_outcomes
from judge.grading.reasons import reason_with_line
from judge.grading.runner import Runner
from judge.grading.trusted import is_unsettled, trusted_call_for, trusted_result
from judge.grading.verdicts import Verdict
from judge.languages.language import Solution
from judge.messages.base import Message
from judge.messages.practice import MakingHiddenTest, ReferenceFails
from judge.problems.model import Case, Group, HiddenTest

#: Small inputs mostly share a dull answer, such as -1. So this many times too many are made, and
#: those with the commonest answers are dropped.
_SURPLUS, _DATABASE_SURPLUS, _MOST_SIZE_WITH_SURPLUS = 4, 2, 30
_DEFAULT_SIZES = {"tiny": (2, 20), "small": (4, 30), "modest": (8, 30), "medium": (25, 15)}
_DATABASE_SIZES = {"tiny": (2, 15), "small": (5, 20), "medium": (20, 6)}


class TestCase(NamedTuple):
    """One input of a test, with its expected value."""

    arguments: list[Any]
    expected: Any
    #: The reference's time on this machine.
    seconds: float = 0.0
    #: With the test's family and size, this makes the input again.
    seed: str = ""
    #: Whether no input of the size that the test asks for could be made.
    is_undersized: bool = False


class Test(NamedTuple):
    """One line of a submission's result. It passes when all of its cases do."""

    name: str
    cases: list[TestCase]
    #: How it was made, or else the visible case that it stands for.
    hidden: HiddenTest | None = None
    visible: Case | None = None

    @property
    def group(self) -> Group:
        if self.hidden:
            return self.hidden.group
        return Group.OWN if self.visible and self.visible.is_own else Group.ACCURACY

    @property
    def is_timed(self) -> bool:
        """Whether its limit is a multiple of the reference's time, rather than the problem's."""
        return self.hidden is not None and self.hidden.is_full


def tests_of(cases: Iterable[Case]) -> list[Test]:
    """Returns a test for each visible case."""
    return [Test(c.name, [TestCase(c.arguments, c.expected)], visible=c) for c in cases]


def declared_tests(space: InputSpace) -> list[HiddenTest]:
    """Returns the problem's own tests, or a default set. A guess makes every one of them strict."""
    hidden = space.problem.hidden
    tests = hidden.tests if hidden else _default_tests(space)
    for test in tests:
        space.require_family(test.family, test.line)
    return [test._replace(group=Group.STRICT) for test in tests] if space.may_be_illegal else tests


def _default_tests(space: InputSpace) -> list[HiddenTest]:
    """Returns random inputs of every size, and as strict tests, the largest of the worst cases."""
    if space.problem.signature.schema:
        return [
            *(HiddenTest(name, "random", *shape) for name, shape in _DATABASE_SIZES.items()),
            *(HiddenTest(family, family, 6, 12) for family in space.families if family != "random"),
            HiddenTest("doubtful", "doubtful", 6, 12, Group.STRICT),
        ]
    own = [family for family in space.problem.hooks.generators if family != "random"]
    worst = [family for family in space.families if family != "random"]
    return [
        *(HiddenTest(name, "random", *shape) for name, shape in _DEFAULT_SIZES.items()),
        *(HiddenTest(family, family, 10, 10) for family in own),
        HiddenTest("large", "random", 200, 6),
        HiddenTest("very large", "random", 2000, 2),
        HiddenTest("largest random"),
        *(HiddenTest(f"largest {name}", name, group=Group.STRICT, is_full=True) for name in worst),
    ]


def sample_of(space: InputSpace, test: HiddenTest, seed: str) -> Sample:
    scale = LARGEST if test.size is None else Scale(test.size, full=test.is_full)
    return space.generate(test.family, seed, scale)


def build_hidden_tests(
    space: InputSpace, reference: Solution, runner: Runner, progress: Callable[[Message], None]
) -> list[Test]:
    """Makes each test's inputs, and has the reference answer them.

    Default tests that it is too slow for are left out. A test with nothing new to try is empty.
    """
    tests = []
    largest_inputs: set[int] = set()
    for declared, samples in _one_ahead(space, progress):
        if declared.size is None and not space.problem.hidden:  # With few values, families agree.
            keys = {seed: hash(_key(sample.arguments)) for seed, sample in samples.items()}
            samples = {seed: samples[seed] for seed in keys if keys[seed] not in largest_inputs}
            largest_inputs.update(keys.values())
        cases = _answered(space, reference, runner, declared, samples)
        if cases is None:
            break  # The reference is a brute force, and the default tests only get larger.
        tests.append(Test(declared.name, _most_varied(cases, declared.inputs), declared))
    return tests


def _one_ahead(
    space: InputSpace, progress: Callable[[Message], None]
) -> Iterator[tuple[HiddenTest, dict[str, Sample]]]:
    """Yields each test's inputs. The next test's are made while the reference answers these."""
    tests = declared_tests(space)
    made: SimpleQueue[dict[str, Sample] | BaseException] = SimpleQueue()

    def make(test: HiddenTest) -> None:
        try:
            made.put(_samples(space, test))
        except BaseException as error:
            made.put(error)

    for test, following in zip_longest(tests, tests[1:]):
        progress(MakingHiddenTest(test.name))
        if test is tests[0]:
            make(test)
        if isinstance(samples := made.get(), BaseException):
            raise samples
        if following:  # A daemon, since a problem's own generator may never return.
            Thread(target=make, args=[following], daemon=True).start()
        yield test, samples


def _key(value: Any) -> bytes:
    return marshal.dumps(value, 2)


def _samples(space: InputSpace, test: HiddenTest) -> dict[str, Sample]:
    """Returns different inputs by seed. Seeds come from the name, so tests do not affect others."""
    is_small = test.size is not None and test.size <= _MOST_SIZE_WITH_SURPLUS
    found: dict[bytes, tuple[str, Sample]] = {}
    surplus = _DATABASE_SURPLUS if space.problem.signature.schema else _SURPLUS
    for number in range(test.inputs * (surplus if is_small else 1)):
        seed = f"{test.name}/{number}"
        sample = sample_of(space, test, seed)
        found.setdefault(_key(sample.arguments), (seed, sample._replace(draw=None)))
    return dict(found.values())


def _answered(
    space: InputSpace,
    reference: Solution,
    runner: Runner,
    test: HiddenTest,
    samples: dict[str, Sample],
) -> list[TestCase] | None:
    """Returns the inputs with their answers, or None if the reference is excusably slow."""
    problem, answered = space.problem, []
    cases = [Case(test.name, each.arguments, None, problem.limits) for each in samples.values()]
    calls = [trusted_call_for(problem, reference, case) for case in cases]
    known = {} if test.is_full else batched_outcomes(calls, runner)
    alone = (call for index, call in enumerate(calls) if index not in known)
    with closing(runner.outcomes(alone)) as outcomes:
        for index, (seed, case) in enumerate(zip(samples, cases, strict=True)):
            outcome = known.get(index) or next(outcomes)
            result = trusted_result(problem, reference, case, outcome)
            if result.passed:
                answer, is_undersized = result.case.expected, samples[seed].is_undersized
                answered.append(
                    TestCase(case.arguments, answer, outcome.seconds, seed, is_undersized)
                )
            elif is_unsettled(result):
                continue
            elif result.verdict in (Verdict.TLE, Verdict.MLE) and not problem.hidden:
                return None
            elif not (space.may_be_illegal and result.depends_on_input):  # A guess may be illegal.
                failure = ReferenceFails(test.name, reason_with_line(result), case.arguments)
                raise failure.at(reference.path)
    return answered


def _most_varied(cases: list[TestCase], count: int) -> list[TestCase]:
    """Keeps the first case of each answer, then the second of each, and so on."""
    seen: Counter[bytes] = Counter()
    turns = []
    for case in cases:
        answer = _key(case.expected)
        seen[answer] += 1
        turns.append(seen[answer])
    kept = sorted(range(len(cases)), key=turns.__getitem__)[:count]
    return [cases[index] for index in sorted(kept)]
