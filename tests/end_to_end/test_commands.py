"""Naming things, exit statuses, and the commands that only look."""

import subprocess
import sys

import pytest

from judge import __version__
from tests.folder import DOUBLE, ROOT

ROBOT = (ROOT / "solutions/ricochet_robot.py").read_text("utf-8")
LIBRARY = sorted(path.stem for path in (ROOT / "cases").glob("*.yaml"))


def judged(folder, *arguments, **options):
    return [
        (run["problem"], run["solution"])
        for run in folder.json("run", *arguments, **options)["runs"]
    ]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["run", "li"], "several problems"),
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


@pytest.mark.sweep
def test_outside_a_workspace_the_library_is_judged(folder):
    assert [problem for problem, _ in judged(folder, status=0)] == LIBRARY
    assert list(folder.path.iterdir()) == []


def test_a_broken_file_does_not_stop_the_others(folder):
    folder.problem()
    folder.problem("id: 5\ncases:\n  - input: [011]\n    expected: 1\n", name="bad")
    done = folder.judge("run", status=2)
    assert "cases/bad.yaml:3:" in done.stderr
    assert "1 of 1 case passed, 1 error above" in done.stdout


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
    folder.write("cases/p.py", "# Nothing to check here.")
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
    code = "import sys, click; theirs = set(sys.modules); import judge.cli.process as p\n"
    code += "list(p.SUBCOMMANDS.values())\n"
    code += "print({'yaml', 'psutil', 'subprocess'} & set(sys.modules) - theirs)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.sweep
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
    assert (tmp_path / "site/judge/py.typed").exists()
    shipped = tmp_path / "site/judge/library/library/race_track"
    assert (shipped / "mistakes/never_steps_up.py").exists()
    assert not (shipped / "brute_force.py").exists()
    folder.environment["JUDGE_LANG"] = "ko"
    assert "사용법" in folder.judge("--help", status=0).stdout


@pytest.mark.sweep
def test_a_problem_stands_for_its_attempt_unless_the_reference_is_asked_for(folder):
    assert "judge start carpet" in folder.judge("run", "카펫", status=0).stderr
    folder.write("practice/carpet.py", "def solution(brown, yellow):\n    return 1 / 0")
    assert set(folder.verdicts("카펫")) == set(folder.verdicts("-p", "카펫")) == {"RE"}
    assert "no attempt at carpet in java" in folder.judge("run", "카펫", "--lang", "java").stderr
    for command in (["run"], ["submit"], ["stress", "--tries", "20"], ["profile"]):
        folder.judge(*command, "카펫", status=1)
        folder.judge(*command, "카펫", "--reference", status=0)
    assert [each["score"] for each in folder.json("history")["submissions"]] == [0]
    folder.problem()
    assert "judge run practice" in folder.judge("run", status=0).stderr


@pytest.mark.parametrize(
    "name", ["practice/p.py", "cases/p.yaml", "notes.txt", "pom.xml", ".judge/history.db"]
)
def test_no_output_option_replaces_a_file_of_another_kind(folder, name):
    folder.problem()
    folder.write("practice/p.py", "solution = lambda n: n + n")
    folder.write("notes.txt", "메모")
    folder.write("pom.xml", "<project/>")
    folder.judge("submit", "p", status=0)
    before = (folder.path / name).read_bytes()
    assert "not a JUnit report" in folder.judge("run", "--junit", name, status=2).stderr
    folder.judge("history", "restore", 1, "--to", name, "--force", status=2 * (".py" not in name))
    assert (folder.path / name).read_bytes() == before


def test_a_report_replaces_an_earlier_one_and_a_forced_restore_keeps_a_copy(folder):
    folder.problem()
    for name in ("p", "q"):
        folder.problem(name=name)
        folder.judge("run", name, "--junit", "report.xml", status=0)
        assert f'testsuite name="{name}"' in folder.read("report.xml")
    folder.judge("submit", folder.write("practice/p.py", "solution = lambda n: n + n"))
    folder.write("practice/p.py", "# newer work")
    folder.judge("history", "restore", 1, "--force", status=0)
    assert [each.read_text() for each in folder.path.glob(".judge/kept/p/*")] == ["# newer work"]


def test_without_its_extra_serve_says_how_to_install_it(folder):
    hide = "import sys; sys.modules['nicegui'] = None; from judge.cli import main; main()"
    folder.command = [sys.executable, "-c", hide]
    said = folder.judge("serve", status=2)
    assert (said.stdout, '".[web]"' in said.stderr) == ("", True)


def test_start_shows_the_signature_of_the_chosen_language_and_no_tags(folder):
    folder.environment["COLUMNS"] = "40"
    shown = folder.judge("start", "race_track", "--lang", "java", status=0).stdout
    assert "public int solution(int[][] board)" in shown
    assert "shortest-path" not in shown
    assert "shortest-path" in folder.judge("show", "race_track", status=0).stdout
