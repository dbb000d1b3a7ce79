"""The library's hidden tests fail every known mistake, and pass every sound solution."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from judge.languages.registry import language_name
from tests.library.mistakes import MISTAKES
from tests.toolchains import needing
from tests.workspace import ROOT

SOUND = sorted([*ROOT.glob("solutions/*.py"), *Path(__file__).parent.glob("right/*/*.py")])
TRANSLATED = sorted(path for path in ROOT.glob("solutions/*.*") if path.suffix != ".py")
#: JUDGE_REPEATS=20 gives the full trial of steadiness.
REPEATS = int(os.environ.get("JUDGE_REPEATS", "3"))


def name_of(path):
    return f"{path.parent.name}/{path.stem}"


@pytest.mark.sweep
@pytest.mark.parametrize("mistake", MISTAKES, ids=str)
def test_a_mistake_fails_a_hidden_test(folder, mistake):
    result = folder.json("submit", mistake.path, "--blind", status=1)
    assert result["score"]["total"] < 100
    assert (
        mistake.verdict
        in [case["verdict"] for case in result["runs"][0]["cases"] if case["hidden"]]
        or result["not_judged"]
    )


@pytest.mark.sweep
@pytest.mark.parametrize("path", SOUND, ids=name_of)
def test_a_sound_solution_scores_100_again_and_again_on_a_busy_machine(folder, path):
    folder.judge("submit", path, status=0)  # The reference is timed while the machine is quiet.
    busy = subprocess.Popen([sys.executable, "-c", "while True: pass"])
    try:
        scores = [folder.json("submit", path)["score"]["total"] for _ in range(REPEATS)]
    finally:
        busy.kill()
        busy.wait()
    assert scores == [100] * REPEATS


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
