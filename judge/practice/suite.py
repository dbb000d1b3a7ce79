"""Makes the hidden tests: generates their inputs, and has the reference answer them."""

import marshal
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import zip_longest
from queue import SimpleQueue
from threading import Thread
from typing import Any

from judge.generating.draw import LARGEST, Scale
from judge.generating.space import InputSpace, Sample
from judge.grading.batches import batched_outcomes
from judge.grading.reasons import reason_with_line
from judge.grading.runner import Runner
from judge.grading.trusted import is_unsettled, trusted_call_for, trusted_result
from judge.grading.verdicts import Verdict
from judge.languages.language import Solution
from judge.languages.replies import Returned
from judge.messages.base import Message
from judge.messages.practice import MakingHiddenTest, ReferenceFails
from judge.practice.test_plans import plan_for
from judge.practice.tests import Test, TestCase
from judge.problems.copying import MARSHAL_VERSION
from judge.problems.model import Case, Group, HiddenTest

#: Tests of up to this size are made with a surplus of inputs. See `TestPlan.surplus`.
_MOST_SIZE_WITH_SURPLUS = 30


def declared_tests(space: InputSpace) -> list[HiddenTest]:
    """Returns the problem's own tests, or a default set. A guessed constraint makes all strict."""
    hidden = space.problem.hidden
    tests = hidden.tests if hidden else plan_for(space).default_tests()
    for test in tests:
        space.require_family(test.family, test.line)
    return [test._replace(group=Group.STRICT) for test in tests] if space.may_be_illegal else tests


def sample_of(space: InputSpace, test: HiddenTest, seed: str) -> Sample:
    scale = LARGEST if test.size is None else Scale(test.size, full=test.is_full)
    return space.generate(test.family, seed, scale)


def build_hidden_tests(
    space: InputSpace,
    wanted: list[HiddenTest],
    reference: Solution,
    runner: Runner,
    progress: Callable[[Message], None],
) -> list[Test]:
    """Makes each test's inputs, and has the reference answer them.

    Default tests that it is too slow for are left out. A test with nothing new to try is empty.
    """
    tests = []
    largest_inputs: set[int] = set()
    for declared, samples in _one_ahead(space, wanted, progress):
        if declared.size is None and not space.problem.hidden:  # Families can make the same input.
            keys = {seed: hash(_key(sample.arguments)) for seed, sample in samples.items()}
            samples = {seed: samples[seed] for seed in keys if keys[seed] not in largest_inputs}
            largest_inputs.update(keys.values())
        cases = _answered(space, reference, runner, declared, samples)
        if cases is None:
            break  # The reference is a brute force, and the default tests only get larger.
        tests.append(Test(declared.name, _most_varied(cases, declared.inputs), declared))
    return tests


def _one_ahead(
    space: InputSpace, tests: list[HiddenTest], progress: Callable[[Message], None]
) -> Iterator[tuple[HiddenTest, dict[str, Sample]]]:
    """Yields each test's inputs. The next test's are made while the reference answers these."""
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
    return marshal.dumps(value, MARSHAL_VERSION)


def _samples(space: InputSpace, test: HiddenTest) -> dict[str, Sample]:
    """Returns different inputs by seed. Seeds come from the name, so tests do not affect others."""
    is_small = test.size is not None and test.size <= _MOST_SIZE_WITH_SURPLUS
    found: dict[bytes, tuple[str, Sample]] = {}
    for number in range(test.inputs * (plan_for(space).surplus if is_small else 1)):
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
    shared = {} if test.is_full else batched_outcomes(calls, runner)
    known = {at: each for at, each in shared.items() if isinstance(each.ending, Returned)}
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
