import runpy
from collections import Counter
from copy import deepcopy

import pytest

from judge.generating.size import size_of
from tests.library.problems import (
    FOUNDING,
    MISTAKES,
    PROBLEMS,
    SMALL_MISTAKES,
    brute_force,
    sound_solutions,
)


def in_depth(mistake):
    """One mistake is tried on every run of the tests, and the rest in the sweeps."""
    marks = [pytest.mark.sweep] * (str(mistake) != "h_index/falls_off_the_end.py")
    return pytest.param(mistake, id=str(mistake), marks=marks)


def passes_the_examples(mistake):
    solution = runpy.run_path(mistake.path)["solution"]
    cases = [each for each in PROBLEMS[mistake.problem].cases if "example" in each.name]
    try:
        return all(solution(*deepcopy(case.arguments)) == case.expected for case in cases)
    except (LookupError, StopIteration):
        return False


def test_each_problem_has_its_mistakes_and_most_pass_the_examples():
    python = [each for each in MISTAKES if each.path.suffix == ".py"]
    ending = [each for each in python if each.verdict != "TLE" or not each.smallest]
    subtle = Counter(each.problem for each in ending if passes_the_examples(each))
    totals = Counter(each.problem for each in python)
    assert all(totals[name] >= 3 for name in PROBLEMS)
    assert all(totals[name] >= 6 and subtle[name] > totals[name] / 2 for name in FOUNDING)
    assert subtle.total() > totals.total() / 2


@pytest.mark.parametrize("mistake", [in_depth(each) for each in SMALL_MISTAKES])
def test_a_mistake_gets_a_valid_counterexample_near_the_smallest(folder, mistake):
    flags = ("--seed", 2, "--tries", 2000, "--time-limit", 1)
    found = folder.json("stress", mistake.path, *flags, status=1)["counterexample"]
    arguments = list(found["input"].values())
    assert found["verdict"] == mistake.verdict
    assert mistake.smallest <= size_of(arguments) <= mistake.smallest * 1.5
    assert brute_force(mistake.problem).allowed(*arguments)
    second_opinion = runpy.run_path(sound_solutions(mistake.problem)[1])["solution"]
    assert found["expected"] == second_opinion(*arguments) != found["actual"]


@pytest.mark.sweep
@pytest.mark.parametrize("name", PROBLEMS)
def test_a_reference_gets_no_counterexample(folder, name):
    found = folder.json("stress", name, "--seed", 1, "--tries", 150, status=0)
    assert (found["tried"], found["counterexample"]) == (150, None)
    assert name not in FOUNDING or found["sizes"][1] >= 10_000
