"""A score is the site's: mistakes cost points, and what the site accepts does not."""

import json
import os
import subprocess
import sys

import pytest

from judge.generating.space import InputSpace
from judge.languages.registry import language_name
from judge.problems.model import Group
from judge.workspace.places import hidden_tests_file
from tests.folder import ROOT, cached_tests
from tests.library.proofs import (
    DUE_PROGRAMS,
    attempts,
    brute_force,
    problem_called,
    sound_solutions,
    with_toolchains,
)
from tests.processes import start_busy_program
from tests.toolchains import marks_for

pytestmark = [pytest.mark.proof, pytest.mark.sweep]
#: JUDGE_REPEATS=20 gives the full trial of steadiness.
REPEATS = int(os.environ.get("JUDGE_REPEATS", "2"))
each_problem = pytest.mark.parametrize("name", DUE_PROGRAMS)


def each_attempt(folder):
    return pytest.mark.parametrize("attempt", with_toolchains(attempts(folder, DUE_PROGRAMS)))


def each_sound_solution():
    def params(name):
        translated = sorted(set(ROOT.glob(f"solutions/{name}.*")) - set(sound_solutions(name)))
        for path in sound_solutions(name) + translated:
            marks = marks_for(language_name(path))
            yield pytest.param(name, path, id=f"{name}/{path.name}", marks=marks)

    return pytest.mark.parametrize(
        ("name", "path"), [p for name in DUE_PROGRAMS for p in params(name)]
    )


def strict_failures(result):
    return {each["name"]: each["verdict"] for each in result["strict"] if each["verdict"] != "AC"}


def failures(result):
    cases = result["runs"][0]["cases"]
    return {case["name"]: case["verdict"] for case in cases if case["verdict"] != "AC"}


def hidden_verdicts(result):
    return [case["verdict"] for case in result["runs"][0]["cases"] if case["hidden"]]


@each_sound_solution()
def test_a_sound_solution_passes_every_test(submit, name, path):
    result = submit(path, name)
    assert (result["score"]["total"], failures(result), strict_failures(result)) == (100, {}, {})


@each_attempt("mistakes")
def test_a_mistake_costs_points_in_a_hidden_test(submit, attempt):
    result = submit(attempt.path, attempt.problem)
    if attempt.verdict not in hidden_verdicts(result):  # A timeout may have cut its test short.
        result = submit(attempt.path, attempt.problem, run_all=True)
    assert result["score"]["total"] < 100
    assert attempt.verdict in hidden_verdicts(result)


@each_attempt("slow")
def test_a_right_but_slow_solution_loses_points_for_time_alone(submit, attempt):
    result = submit(attempt.path, attempt.problem)
    assert set(failures(result).values()) == {"TLE"}
    hidden = problem_called(attempt.problem).hidden
    if any(test.group is Group.EFFICIENCY for test in hidden.tests):
        assert result["score"]["accuracy"] == 100 - hidden.efficiency_points, failures(result)
    assert 0 < result["score"]["total"] < 100


@each_attempt("accepted")
def test_what_the_site_accepts_scores_100_and_fails_its_strict_test(submit, attempt):
    result = submit(attempt.path, attempt.problem)
    assert (result["score"]["total"], result["ok"]) == (100, True), failures(result)
    if strict_failures(result).get(attempt.strict_test, "AC") is None:  # An earlier one timed out.
        result = submit(attempt.path, attempt.problem, run_all=True)
    assert strict_failures(result).get(attempt.strict_test) == attempt.verdict


@pytest.mark.crowding
@each_problem
def test_sound_solutions_pass_every_test_again_and_again_on_a_busy_machine(submit, name):
    paths = sound_solutions(name) * REPEATS
    submit(paths[0], name)  # The reference is timed while the machine is quiet.
    busy = start_busy_program(seconds=600)
    try:
        results = [(path, submit(path, name)) for path in paths]
    finally:
        busy.kill()
        busy.wait()
    found = [(path, each["score"]["total"], strict_failures(each)) for path, each in results]
    assert found == [(path, 100, {}) for path in paths]


@each_problem
def test_hidden_inputs_keep_the_pages_guarantees_and_every_wrong_mutant_loses_points(
    submit, workspace, name
):
    cache = hidden_tests_file(workspace, name)
    assert cache.exists() or submit(sound_solutions(name)[0], name)["ok"]
    space = InputSpace(problem_called(name))
    for test, cases in cached_tests(workspace, name).items():
        assert cases, test
        assert not any(space.breach(case[0]) for case in cases), test  # A submission trusts this.
        assert all(brute_force(name).allowed(*case[0]) for case in cases), test
    command = [sys.executable, "-m", "tests.library.mutation", name, workspace]
    found = json.loads(subprocess.check_output(command, cwd=ROOT))
    assert found["mutants"] > found["survivors"]
    assert not found["wrong"], "\n".join(found["wrong"])
