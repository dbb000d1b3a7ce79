"""What guesses and sizes mean for a submission's points."""

import pytest

from judge.generating.space import InputSpace
from judge.grading.runner import Runner
from judge.languages.language import Solution
from judge.languages.registry import Languages
from judge.practice import suite, testing, tests
from judge.practice.score import score_of
from judge.problems.model import Group
from tests.shapes import INTS, WORDS, problem_with


def submit(tmp_path, space, reference, attempt):
    """Returns the score and the results. Each solution is the expression that it returns."""

    def solution(name, expression):
        source = f"def solution({', '.join(space.problem.signature.params)}): return {expression}\n"
        (path := tmp_path / name).write_text(source)
        return Solution(path, source, Languages()["python"])

    problem, trusted = space.problem, solution("reference.py", reference)
    with Runner(1, None) as runner:
        hidden = suite.build_hidden_tests(
            space, suite.declared_tests(space), trusted, runner, lambda _: None
        )
        tester = testing.Tester(problem, solution("attempt.py", attempt), trusted, runner)
        results = list(tester.results([*tests.tests_of(problem.cases), *hidden]))
    return score_of(problem, [(each.test.group, each.passed) for each in results]).total, results


def space_of(params, lines, example, expected):
    return InputSpace(problem_with(params, lines, [{"input": example, "expected": expected}]))


def test_a_guess_costs_no_points(tmp_path):
    lines = "1 <= len(xs) <= 20; 1 <= xs[i] <= 100"
    space = space_of({"xs": INTS, "k": "int"}, lines, [[4, 5, 6], 2], 5)
    score, results = submit(tmp_path, space, "sorted(xs)[:k][-1]", "sorted(xs)[k - 1]")
    assert space.guessed == ["1 <= k <= 100"]
    assert score == 100
    assert {each.test.group for each in results if not each.passed} == {Group.STRICT}


@pytest.mark.parametrize("size", [500, pytest.param(50_000, marks=pytest.mark.sweep)])
def test_a_bug_that_needs_the_largest_input_costs_points(tmp_path, size):
    lines = f"2 <= len(p) <= {size}; -1 <= p[i] <= {size}; p[0] == -1; i == 0 or 0 <= p[i] < i"
    space = space_of({"p": INTS}, lines, [[-1, 0, 1]], 2)
    right = "len(set(p[1:]))"
    score, results = submit(tmp_path, space, right, f"{right} if len(p) < {size} else -1")
    assert score < 100
    largest = [each for each in results if each.test.name.startswith("largest")]
    assert {len(each.case.arguments[0]) for each in largest} == {size}
    assert not any(each.passed or each.case.is_undersized for each in largest)


@pytest.mark.parametrize("size", [1000, pytest.param(200_000, marks=pytest.mark.sweep)])
def test_calls_of_listed_names_are_judged_with_no_guess(tmp_path, size):
    lines = (
        f'2 <= len(names) <= {size // 20}; 3 <= len(names[i]) <= 10; chars(names, "a-z");'
        f"distinct(names); 1 <= len(calls) <= {size}; calls[i] in names"
    )
    space = space_of({"names": WORDS, "calls": WORDS}, lines, [["mumu", "kai"], ["kai"]], 1)
    score, results = submit(tmp_path, space, "len(set(calls))", "len({*calls})")
    assert (score, space.guessed) == (100, [])
    assert list(map(len, results[-1].case.arguments)) == [size // 20, size]
    assert not results[-1].case.is_undersized


@pytest.mark.sweep
def test_a_case_says_when_it_is_smaller_than_its_test_asks(tmp_path):
    lines = "1 <= len(xs) <= 4; 1 <= xs[i] <= 4; 2 * xs[i] <= xs[i + 1]"
    _, results = submit(tmp_path, space_of({"xs": INTS}, lines, [[1]], 1), "xs[0]", "xs[0]")
    undersized = {each.test.name for each in results if each.case.is_undersized}
    assert "largest random" in undersized
    assert "tiny" not in undersized
