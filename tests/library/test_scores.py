"""The library's hidden tests fail every known mistake, and pass every sound solution."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from judge.languages.registry import language_name
from tests.folder import ROOT
from tests.library.problems import MISTAKES, PROBLEMS, brute_force, sound_solutions
from tests.processes import start_busy_program
from tests.toolchains import needing

TRANSLATED = sorted(path for path in ROOT.glob("solutions/*.*") if path.suffix != ".py")
#: JUDGE_REPEATS=20 gives the full trial of steadiness.
REPEATS = int(os.environ.get("JUDGE_REPEATS", "2"))
each_problem = pytest.mark.parametrize("name", PROBLEMS)


def hidden_tests(folder, name):
    folder.judge("submit", name, status=0)
    return folder.path / f".judge/cache/{name}.json"


@pytest.mark.sweep
@each_problem
def test_every_mistake_fails_a_hidden_test(folder, name):
    for mistake in (each for each in MISTAKES if each.problem == name):
        result = folder.json("submit", mistake.path, "--blind", status=1)
        hidden = [case["verdict"] for case in result["runs"][0]["cases"] if case["hidden"]]
        assert result["score"]["total"] < 100, mistake
        assert mistake.verdict in hidden or result["not_judged"], mistake


@pytest.mark.sweep
@pytest.mark.crowding
@each_problem
def test_sound_solutions_score_100_again_and_again_on_a_busy_machine(folder, name):
    hidden_tests(folder, name)  # The reference is timed while the machine is quiet.
    paths = sound_solutions(name) * REPEATS
    busy = start_busy_program(seconds=600)
    try:
        scores = [(path, folder.json("submit", path)["score"]["total"]) for path in paths]
    finally:
        busy.kill()
        busy.wait()
    assert scores == [(path, 100) for path in paths]


@pytest.mark.sweep
@each_problem
def test_hidden_inputs_keep_the_pages_guarantees_and_let_no_wrong_mutant_through(folder, name):
    cache = hidden_tests(folder, name)
    for test, questions in json.loads(cache.read_text().partition("\n")[2]).items():
        assert all(brute_force(name).allowed(*question[0]) for question in questions), test
    command = [sys.executable, "-m", "tests.library.mutation", name, cache]
    found = json.loads(subprocess.check_output(command, cwd=ROOT))
    assert found["mutants"] > found["survivors"] or name == "unfinished_runner"  # It has no number.
    assert found["wrong"] == []


@pytest.mark.sweep
@pytest.mark.parametrize("path", [needing(language_name(p), p, id=p.name) for p in TRANSLATED])
def test_a_solution_in_another_language_scores_100(folder, path):
    assert folder.json("submit", path)["score"]["total"] == 100


def test_from_start_to_100_in_an_empty_folder(folder):
    said = folder.judge("start", "리코쳇", status=0).stdout
    assert "judge submit ricochet_robot" in said
    assert "deque" not in said
    path = folder.path / "practice/ricochet_robot.py"
    assert path.read_text() == "def solution(board):\n    answer = 0\n    return answer\n"

    path.write_text(
        Path(__file__).with_name("wrong").joinpath("ricochet_robot/caps_the_moves.py").read_text()
    )
    assert set(folder.verdicts(path)) == {"AC"}
    assert folder.json("submit", "ric", "--blind", status=1)["score"]["efficiency"] < 30

    mended = path.read_text().replace(" and moves < 300", "")
    path.write_text(mended)
    assert "kept" in folder.judge("start", "ric", status=0).stdout
    assert path.read_text() == mended
    assert "합계: 100.0 / 100.0" in folder.judge("submit", "ric", status=0).stdout
