import re
import runpy
from copy import deepcopy
from random import Random

import pytest

from judge.generating.draw import Scale
from judge.generating.space import InputSpace
from tests.folder import interpreter
from tests.library.problems import PROBLEMS, brute_force, sound_solutions

each_problem = pytest.mark.parametrize("name", PROBLEMS)


def tries(quick, in_the_sweeps):
    counts = [quick, pytest.param(in_the_sweeps, marks=pytest.mark.sweep)]
    return pytest.mark.parametrize("count", counts)


@tries(30, 300)
@each_problem
def test_sound_solutions_agree_with_brute_force_on_random_inputs(name, count):
    solutions = [runpy.run_path(path)["solution"] for path in sound_solutions(name)]
    slow, random, space = brute_force(name), Random(0), InputSpace(PROBLEMS[name])
    assert len(solutions) >= 2
    for _ in range(count):
        arguments = slow.random_input(random)
        assert space.breach(arguments) is None
        answers = [solution(*deepcopy(arguments)) for solution in solutions]
        assert answers == [slow.solution(*arguments)] * len(solutions), arguments


@each_problem
def test_brute_force_confirms_every_case(name):
    for case in PROBLEMS[name].cases:
        assert brute_force(name).allowed(*case.arguments), case.name
        assert brute_force(name).solution(*case.arguments) == case.expected, case.name


@tries(6, 60)
@each_problem
def test_every_family_keeps_the_pages_guarantees(name, count):
    space = InputSpace(PROBLEMS[name])
    for family in space.families:
        for seed in range(count):
            scale = Scale(seed % 15, full=seed % 4 == 0)
            arguments = space.generate(family, str(seed), scale).arguments
            assert brute_force(name).allowed(*arguments), (family, arguments)


@each_problem
def test_a_problem_is_described_in_full(name):
    problem = PROBLEMS[name]
    assert problem.url.endswith(f"/{problem.id}")
    assert all([problem.title, problem.level, problem.tags, problem.sets, problem.hidden])
    assert InputSpace(problem).guessed == []


@each_problem
@pytest.mark.parametrize(("language", "heading"), [("ko", "제한사항"), ("en", "Limits")])
def test_a_statement_gives_the_limits_that_the_constraints_have(name, language, heading):
    problem = PROBLEMS[name]
    rules, _, limits = problem.statements[language].partition(f"\n\n{heading}\n")
    assert bool(re.search("[가-힣]", rules)) == (language == "ko")
    numbers = re.compile(r"\d+(?:,\d{3})*")
    ranges = [each.text for each in problem.constraints if each.text.count("<=") == 2]
    bounds = {number for line in ranges for number in numbers.findall(line)}
    assert limits
    assert bounds - {"0", "1"} <= set(numbers.findall(limits))


def test_the_references_run_on_the_sites_oldest_python(folder):
    python = interpreter("3.8") or pytest.skip("Python 3.8 is not installed")
    assert set(folder.verdicts("--python", python)) == {"AC"}
