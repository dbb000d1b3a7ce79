import runpy
from random import Random

import pytest

from judge.problems.reader import read_problem
from tests.library.brute_force import INPUTS
from tests.workspace import ROOT, interpreter

each_problem = pytest.mark.parametrize("brute_force", INPUTS, ids=lambda each: each.__name__)


def test_every_problem_has_a_brute_force():
    assert {path.stem for path in ROOT.glob("cases/*.yaml")} == {each.__name__ for each in INPUTS}


@each_problem
def test_the_reference_agrees_with_brute_force_on_random_inputs(brute_force):
    solution = runpy.run_path(ROOT / f"solutions/{brute_force.__name__}.py")["solution"]
    random = Random(0)
    for _ in range(500):
        arguments = INPUTS[brute_force](random)
        assert solution(*arguments) == brute_force(*arguments), arguments


@each_problem
def test_brute_force_confirms_every_case(brute_force):
    for case in read_problem(ROOT / f"cases/{brute_force.__name__}.yaml").cases:
        assert brute_force(*case.arguments) == case.expected, case.name


def test_the_references_run_on_the_sites_oldest_python(folder):
    python = interpreter("3.8") or pytest.skip("Python 3.8 is not installed")
    assert set(folder.verdicts("--python", python)) == {"AC"}
