"""A score is the site's: mistakes cost points, and what the site accepts does not."""

import json
import os
import subprocess
import sys

import pytest

from judge.languages.registry import language_name
from judge.practice.score import score_of
from judge.problems.model import Group
from tests.folder import ROOT
from tests.library.problems import ACCEPTED, HERE, MISTAKES, PROBLEMS, brute_force, sound_solutions
from tests.processes import start_busy_program
from tests.toolchains import needing

#: The site's points for 효율성, by id. The other problems have no such tests there.
EFFICIENCY_POINTS = {42576: 42, 42577: 17, 42584: 33, 42626: 16, 43105: 36, 42898: 50, 1844: 30}
TRANSLATED = sorted(path for path in ROOT.glob("solutions/*.*") if path.suffix != ".py")
#: This is submitted on every run of the tests, and the rest in the sweeps.
QUICK = "carpet/takes_the_squarest_area.py"
#: JUDGE_REPEATS=20 gives the full trial of steadiness.
REPEATS = int(os.environ.get("JUDGE_REPEATS", "2"))
each_problem = pytest.mark.parametrize("name", PROBLEMS)


def each_attempt(attempts):
    def param(attempt):
        marks = [*needing(language_name(attempt.path)).marks]
        marks += [pytest.mark.sweep] * (str(attempt) != QUICK)
        return pytest.param(attempt, id=str(attempt), marks=marks)

    return pytest.mark.parametrize("attempt", [param(each) for each in attempts])


def strict_failures(result):
    return {each["name"]: each["verdict"] for each in result["strict"] if each["verdict"] != "AC"}


@each_problem
def test_points_are_split_as_on_the_site(name):
    problem = PROBLEMS[name]
    score = score_of(problem, [(test.group, True) for test in problem.hidden.tests])
    points = EFFICIENCY_POINTS.get(problem.id, 0)
    assert (score.accuracy, score.efficiency) == (100 - points, points)
    assert problem.limits.seconds == 10


def test_a_header_says_how_a_solution_fails():
    assert [each for each in MISTAKES if not each.verdict or each.strict_test] == []
    for each in (each for each in ACCEPTED if each.verdict):
        groups = {test.name: test.group for test in PROBLEMS[each.problem].hidden.tests}
        assert groups[each.strict_test] is Group.STRICT, each


@each_attempt(MISTAKES)
def test_a_mistake_costs_points_in_a_hidden_test(submit, attempt):
    result = submit(attempt.path, attempt.problem)
    hidden = [case["verdict"] for case in result["runs"][0]["cases"] if case["hidden"]]
    assert result["score"]["total"] < 100
    assert attempt.verdict in hidden or result["not_judged"]


@each_attempt(ACCEPTED)
def test_what_the_site_accepts_scores_100_and_fails_its_strict_test(submit, attempt):
    result = submit(attempt.path, attempt.problem)
    assert (result["score"]["total"], result["ok"]) == (100, True)
    assert strict_failures(result).get(attempt.strict_test) == attempt.verdict


@pytest.mark.sweep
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


@pytest.mark.sweep
@each_problem
def test_hidden_inputs_keep_the_pages_guarantees_and_every_wrong_mutant_loses_points(
    submit, workspace, name
):
    assert submit(sound_solutions(name)[0], name)["ok"]
    cache = workspace / f".judge/cache/{name}.json"
    for test, cases in json.loads(cache.read_text().partition("\n")[2]).items():
        assert cases, test
        assert all(brute_force(name).allowed(*case[0]) for case in cases), test
    command = [sys.executable, "-m", "tests.library.mutation", name, cache]
    found = json.loads(subprocess.check_output(command, cwd=ROOT))
    assert found["mutants"] > found["survivors"] or name == "unfinished_runner"  # It has no number.
    assert found["wrong"] == []


@pytest.mark.sweep
@pytest.mark.parametrize("path", [needing(language_name(p), p, id=p.name) for p in TRANSLATED])
def test_a_solution_in_another_language_passes_every_test(submit, path):
    result = submit(path, path.stem)
    assert (result["score"]["total"], strict_failures(result)) == (100, {})


@pytest.mark.sweep
def test_from_start_to_100_in_an_empty_folder(folder):
    said = folder.judge("start", "리코쳇", status=0).stdout
    assert "judge submit ricochet_robot" in said
    assert "deque" not in said
    path = folder.path / "practice/ricochet_robot.py"
    assert path.read_text() == "def solution(board):\n    answer = 0\n    return answer\n"

    path.write_text((HERE / "wrong/ricochet_robot/caps_the_moves.py").read_text())
    assert set(folder.verdicts(path)) == {"AC"}
    assert folder.json("submit", "ricochet", "--blind", status=1)["score"]["accuracy"] < 100

    mended = path.read_text().replace(" and moves < 300", "")
    path.write_text(mended)
    assert "kept" in folder.judge("start", "ricochet", status=0).stdout
    assert path.read_text() == mended
    assert "합계: 100.0 / 100.0" in folder.judge("submit", "ricochet", status=0).stdout
