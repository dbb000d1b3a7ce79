"""Naming things, exit statuses, and the commands that only look."""

import subprocess
import sys
import unicodedata

import pytest

from judge import __version__
from tests.folder import DOUBLE, DOUBLER, ROOT

ROBOT = (ROOT / "solutions/ricochet_robot.py").read_text("utf-8")
LIBRARY = sorted(path.stem for path in (ROOT / "cases").glob("*.yaml"))


def judged(folder, *arguments, **options):
    return [
        (run["problem"], run["solution"])
        for run in folder.json("run", *arguments, **options)["runs"]
    ]


@pytest.mark.parametrize(
    "query",
    [
        "ricochet_robot",
        "Ricochet-Robot",
        "169199",
        "리코쳇 로봇",
        unicodedata.normalize("NFD", "리코"),
        "ric",
        "https://school.programmers.co.kr/learn/courses/30/lessons/169199?language=python3",
    ],
)
def test_a_problem_has_many_names(folder, query):
    assert folder.json("show", query, status=0)["name"] == "ricochet_robot"


@pytest.mark.parametrize(
    "path",
    [
        "ricochet_robot.py",
        "ricochet_robot_v2.py",
        "169199.py",
        "리코쳇 로봇.py",
        "ricochet_robot/mine.py",
        "lv2/169199.\u2005로봇/빛의 경로 사이클.py",
    ],
)
def test_a_files_name_or_folder_tells_its_problem(folder, path):
    folder.write(path, ROBOT)
    assert judged(folder, path, status=0) == [("ricochet_robot", path)]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["run", "li"], "several problems"),
        (["show", "richochet_robot"], "Did you mean `ricochet_robot`?"),
        (["run", "r.py"], "-p PROBLEM"),
        (["run", "missing.py"], "cannot read"),
        (["run", "notes.txt"], "Name a .py, "),
        (["run", "ric", "-k", "nothing"], "no case"),
        (["run", "--time-limit", "nan"], "not a number"),
        (["run", "--memory-limit", "0"], "range"),
        (["run", "ric", "--junit", "notes.txt/out.xml"], "cannot write"),
        (["walk"], "No such command"),
    ],
)
def test_bad_usage_is_status_2_with_a_reason(folder, arguments, words):
    folder.write("r.py", ROBOT)
    folder.write("notes.txt", "")
    assert words in folder.judge(*arguments, status=2).stderr


def test_outside_a_workspace_the_library_is_judged(folder):
    assert [problem for problem, _ in judged(folder, status=0)] == LIBRARY
    assert list(folder.path.iterdir()) == []


def test_the_workspace_is_found_from_below_and_wins_by_id(folder):
    folder.problem("id: 169199\n" + DOUBLE, name="mine")
    (folder.path / "a/b").mkdir(parents=True)
    assert judged(folder, cwd="a/b") == [("mine", "../../solutions/mine.py")]
    assert folder.json("show", "ricochet_robot")["name"] == "mine"
    names = [problem["name"] for problem in folder.json("list")["problems"]]
    assert sorted(names) == sorted({*LIBRARY, "mine"} - {"ricochet_robot"})


def test_a_folder_is_judged_file_by_file(folder):
    folder.problem()
    for name in ("p.py", "deep/p_again.py", "notes.py", ".hidden/p.py"):
        folder.write(f"work/{name}", DOUBLER)
    assert judged(folder, "work", status=0) == [("p", "work/deep/p_again.py"), ("p", "work/p.py")]
    assert "skipped work/notes.py" in folder.judge("run", "work").stderr
    assert len(judged(folder, "work", "-p", "p")) == 3


def test_a_broken_file_does_not_stop_the_others(folder):
    folder.problem()
    folder.problem("id: 5\ncases:\n  - input: [011]\n    expected: 1\n", name="bad")
    done = folder.judge("run", status=2)
    assert "cases/bad.yaml:3:" in done.stderr
    assert "1 of 1 case passed, 1 error above" in done.stdout
    assert "cases/bad.yaml:3:" in folder.judge("run", "5", status=2).stderr
    folder.judge("run", "p", status=0)


@pytest.mark.parametrize(
    ("text", "solution"), [(None, None), ("cases: []", DOUBLER), (DOUBLE, None)]
)
def test_nothing_to_judge_is_never_a_pass(folder, text, solution):
    (folder.path / "cases").mkdir()
    if text:
        folder.problem(text, solution)
    assert folder.json("run", status=2)["ok"] is False


def test_k_prefers_a_whole_name_to_a_part(folder):
    folder.problem({"cases": [{"input": [n], "expected": 2 * n} for n in range(12)]})
    for patterns, numbers in (
        (["case 1"], [1]),
        (["SE 1"], [1, 10, 11, 12]),
        (["*3", "9"], [3, 9]),
    ):
        names = [case["name"] for case in folder.cases(*(f"-k{each}" for each in patterns))]
        assert names == [f"case {number}" for number in numbers]


def test_show_gives_the_signature_and_the_cases(folder):
    folder.problem("cases:\n  - {input: {b: [[1]], a: x}, expected: 0.5}\n")
    document = folder.json("show", "p")
    assert document["params"] == {"b": "list[list[int]]", "a": "str"}
    assert (document["returns"], document["style"], document["id"]) == ("float", "function", None)
    assert "solution(b: list[list[int]], a: str) -> float" in folder.judge("show", "p").stdout


def test_check_finds_cases_that_contradict(folder):
    folder.problem()
    assert "ok  cases/p.yaml: 1 case" in folder.judge("check", status=0).stdout
    folder.problem(DOUBLE + "  - {input: [21], expected: 43}\n")
    assert "cases/p.yaml:4:" in folder.judge("check", status=2).stderr


def test_version(folder):
    assert folder.judge("--version", status=0).stdout == f"judge {__version__}\n"


def test_the_shell_completes_problem_names(folder):
    assert "_JUDGE_COMPLETE" in folder.judge("completion", "zsh", status=0).stdout
    folder.environment |= {
        "_JUDGE_COMPLETE": "bash_complete",
        "COMP_WORDS": "judge run ric",
        "COMP_CWORD": "2",
    }
    assert folder.judge().stdout == "plain,ricochet_robot\n"


def test_help_loads_nothing_heavy():
    code = "import sys, click; theirs = set(sys.modules); import judge.cli\n"
    code += "print({'yaml', 'psutil', 'subprocess'} & set(sys.modules) - theirs)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_the_wheel_carries_the_library(folder, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("programmers_judge-*.whl")
    subprocess.run([sys.executable, "-m", "zipfile", "-e", wheel, tmp_path / "site"], check=True)
    folder.environment["PYTHONPATH"] = str(tmp_path / "site")
    runs = judged(folder, status=0)
    assert [problem for problem, _ in runs] == LIBRARY
    assert all("site/judge/library/solutions" in solution for _, solution in runs)
    folder.judge("schema", status=0)


def test_running_a_reference_points_to_the_attempt_that_may_have_been_meant(folder):
    assert folder.judge("run", "carpet", status=0).stderr == ""
    folder.judge("start", "carpet", status=0)
    assert "judge run practice/carpet.py" in folder.judge("run", "carpet", status=0).stderr
