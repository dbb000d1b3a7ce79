"""Whatever order the scheduler runs things in, each test gets the verdict of its own cases."""

from pathlib import Path
from random import Random

import pytest

from judge.grading.runner import Runner
from judge.kinds.registry import read_problem
from judge.languages.language import Solution
from judge.languages.registry import Languages
from judge.practice import testing, tests

#: By its input's last digit it is wrong, crashes, or recurses too deeply for a batch only.
SOURCE = """
def depth(n):
    return n and 1 + depth(n - 1)
def solution(n):
    depth(700 * (n % 10 == 3))
    return 2 * n + (n % 10 == 1) + 0 // (n % 10 - 2)
"""
VERDICTS = {1: "WA", 2: "RE"}


@pytest.mark.parametrize("seed", range(4))
def test_a_test_fails_on_its_first_failing_case_and_on_no_other(folder, seed):
    random, numbers = Random(seed), iter(range(0, 10**6, 10))

    def case():
        n = next(numbers) + random.choices([0, 1, 2, 3], [30, 1, 1, 3])[0]
        return tests.TestCase([n], 2 * n, seconds=random.choice([0.001] * 12 + [0.05, 0.3]))

    suite = [tests.Test(f"t{at}", [case() for _ in range(12)]) for at in range(8)]
    folder.problem()
    problem = read_problem(folder.path / "cases/p.yaml")
    with Runner(2, None) as runner:
        attempt = Solution(Path("p.py"), SOURCE, Languages().python)
        found = list(testing.Tester(problem, attempt, None, runner).results(suite))
    for test, tested in zip(suite, found, strict=True):
        failing = [each for each in test.cases if each.arguments[0] % 10 in VERDICTS]
        assert tested.result.verdict.name == VERDICTS.get(tested.case.arguments[0] % 10, "AC")
        assert (None if tested.passed else tested.case) == next(iter(failing), None)
