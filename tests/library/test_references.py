import runpy
from copy import deepcopy
from random import Random

import pytest

from judge.generating.draw import Scale
from judge.generating.space import InputSpace
from tests.folder import interpreter
from tests.library.problems import PROBLEMS, brute_force, sound_solutions

each_problem = pytest.mark.parametrize("name", PROBLEMS)


@each_problem
def test_sound_solutions_agree_with_brute_force_on_random_inputs(name):
    solutions = [runpy.run_path(path)["solution"] for path in sound_solutions(name)]
    slow, random, space = brute_force(name), Random(0), InputSpace(PROBLEMS[name])
    assert len(solutions) >= 2
    for _ in range(300):
        arguments = slow.random_input(random)
        assert space.breach(arguments) is None
        answers = [solution(*deepcopy(arguments)) for solution in solutions]
        assert answers == [slow.solution(*arguments)] * len(solutions), arguments


@each_problem
def test_brute_force_confirms_every_case(name):
    for case in PROBLEMS[name].cases:
        assert brute_force(name).allowed(*case.arguments), case.name
        assert brute_force(name).solution(*case.arguments) == case.expected, case.name


@each_problem
def test_every_family_keeps_the_pages_guarantees(name):
    space = InputSpace(PROBLEMS[name])
    for family in space.families:
        for seed in range(60):
            scale = Scale(seed % 15, full=seed % 4 == 0)
            arguments = space.generate(family, str(seed), scale).arguments
            assert brute_force(name).allowed(*arguments), (family, arguments)


@each_problem
def test_a_problem_is_described_in_full(name):
    problem = PROBLEMS[name]
    assert problem.url.endswith(f"/{problem.id}")
    assert all([problem.title, problem.level, problem.tags, problem.statement, problem.hidden])
    assert InputSpace(problem).guessed == []


def test_the_references_run_on_the_sites_oldest_python(folder):
    python = interpreter("3.8") or pytest.skip("Python 3.8 is not installed")
    assert set(folder.verdicts("--python", python)) == {"AC"}
