import runpy
from collections import Counter

import pytest

from judge.generating.size import size_of
from judge.generating.space import InputSpace
from judge.problems.reader import read_problem
from tests.library import brute_force
from tests.library.mistakes import MISTAKES, SMALL_MISTAKES
from tests.workspace import ROOT

PROBLEMS = {path.stem: read_problem(path) for path in ROOT.glob("cases/*.yaml")}


def passes_the_examples(mistake):
    solution = runpy.run_path(mistake.path)["solution"]
    cases = [each for each in PROBLEMS[mistake.path.parent.name].cases if "example" in each.name]
    try:
        return all(solution(*case.arguments) == case.expected for case in cases)
    except (IndexError, StopIteration):
        return False


def test_each_problem_has_six_mistakes_and_most_pass_the_examples():
    ending = [each for each in MISTAKES if each.verdict != "TLE" or not each.smallest]
    subtle = Counter(each.path.parent.name for each in ending if passes_the_examples(each))
    for name in PROBLEMS:
        total = sum(each.path.parent.name == name for each in MISTAKES)
        assert total >= 6
        assert subtle[name] > total / 2, name


@pytest.mark.parametrize("mistake", SMALL_MISTAKES, ids=str)
def test_a_mistake_gets_a_valid_counterexample_near_the_smallest(folder, mistake):
    flags = ("--seed", 1, "--tries", 2000, "--time-limit", 1)
    found = folder.json("stress", mistake.path, *flags, status=1)["counterexample"]
    name, arguments = mistake.path.parent.name, list(found["input"].values())
    assert found["verdict"] == mistake.verdict
    assert mistake.smallest <= size_of(arguments) <= mistake.smallest * 1.5
    assert InputSpace(PROBLEMS[name]).breach(arguments) is None
    assert found["expected"] == getattr(brute_force, name)(*arguments) != found["actual"]


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_reference_gets_no_counterexample(folder, name):
    found = folder.json("stress", name, "--seed", 1, "--tries", 150, status=0)
    assert (found["tried"], found["counterexample"]) == (150, None)
    assert found["sizes"][1] >= 10_000
