"""After one timeout, other slow cases are not waited for, and are never called failures."""

from xml.etree import ElementTree

import pytest

import judge
from judge.app.submit import SubmitOptions, submit
from judge.grading.scheduler import Patience
from tests.largest import LARGEST, RIGHT
from tests.toolchains import needing

#: It takes as many seconds as it is given.
SLEEPER = "import time\nsolution = lambda n: time.sleep(n) or n"


def sleeping(folder, *seconds):
    cases = [{"input": [each], "expected": each} for each in seconds]
    folder.problem({"limits": {"time": "1s"}, "cases": cases}, SLEEPER)


def judged(folder, **options):
    (run,) = judge.run("p", workspace=folder.path, **options).to_dict()["runs"]
    return [(case["name"][-1], case["verdict"]) for case in run["cases"]], run["not_run"]


@pytest.mark.sweep
def test_after_a_timeout_quick_cases_are_judged_and_slow_ones_are_not_run(folder):
    sleeping(folder, 0.0, 20.0, 20.0, 0.0, 20.0)
    assert judged(folder) == ([("1", "AC"), ("2", "TLE"), ("4", "AC")], ["case 3", "case 5"])


@pytest.mark.sweep
def test_run_all_gives_every_case_its_whole_limit(folder):
    sleeping(folder, 20.0, 0.3, 20.0)
    assert judged(folder, run_all=True) == ([("1", "TLE"), ("2", "AC"), ("3", "TLE")], [])


def test_slow_cases_pass_while_nothing_has_timed_out(folder):
    sleeping(folder, 0.3, 0.3, 0.0)
    assert judged(folder) == ([("1", "AC"), ("2", "AC"), ("3", "AC")], [])


@pytest.mark.sweep
def test_one_solutions_timeout_does_not_hurry_another(folder):
    sleeping(folder, 20.0, 20.0)
    folder.problem({"cases": [{"input": [0.6], "expected": 0.6}] * 2}, SLEEPER, name="q")
    assert judge.run("solutions", workspace=folder.path).verdicts == ("TLE", "AC", "AC")


@pytest.mark.sweep
def test_the_report_and_junit_say_what_was_not_run(folder):
    sleeping(folder, *[20.0] * 12)
    said = folder.judge("run", "--junit", "out.xml", status=1).stdout
    assert "11 cases were not waited for. --run-all waits." in said
    suite = ElementTree.fromstring(folder.read("out.xml")).find("testsuite")
    assert [len(suite.findall(f"testcase/{kind}")) for kind in ("failure", "skipped")] == [1, 11]


@pytest.mark.parametrize(
    ("run_all", "figures"), [(False, (33.3, 66.6, 1)), (True, (33.3, 33.3, 0))]
)
@pytest.mark.sweep
def test_a_score_says_how_high_the_tests_that_were_cut_short_could_raise_it(
    folder, run_all, figures
):
    tests = [{"name": name, "size": 4} for name in "ab"]
    folder.problem(LARGEST | {"limits": {"time": "1s"}, "hidden": {"accuracy": tests}}, RIGHT)
    folder.write(
        "practice/p.py", "import time\nsolution = lambda xs: xs == [1, 3] and 3 or time.sleep(20)"
    )
    result = judge.submit("p", workspace=folder.path, explain=False, run_all=run_all).to_dict()
    assert (result["score"]["total"], result["highest_total"], result["not_judged"]) == figures


@pytest.mark.sweep
def test_the_first_hard_case_gets_its_whole_limit_with_no_try_before_it(folder):
    hidden = {"accuracy": [{"name": "hard", "family": "hard", "count": 3}]}
    source = "import time\ndef solution(xs):\n    if len(xs) == 9:\n        {}\n    return max(xs)"
    problem = LARGEST | {"limits": {"time": "1.5s"}, "hidden": hidden}
    folder.problem(problem, source.format("time.sleep(0.2)"))
    folder.write("cases/p.py", "generate_hard = lambda draw: [draw.many(range(9), 9)]")
    log = folder.write("log", "")
    noted = f"open({str(log)!r}, 'a').write('x'); time.sleep(20)"
    folder.write("practice/p.py", source.format(noted))
    report = folder.call(submit, "p", None, SubmitOptions(explains=False), is_confined=False)
    assert (report.scored[-1].result.verdict.name, log.read_text()) == ("TLE", "x")


def test_once_a_case_has_passed_slowly_those_like_it_get_no_try():
    patience = Patience(1)
    assert patience.is_worth_a_try(10, expected=0.02)
    patience.note_full_run(0.9, expected=0.02)
    assert [patience.is_worth_a_try(10, each) for each in (0.02, 0.001)] == [False, True]


def test_hard_cases_run_side_by_side_once_one_has_passed():
    patience = Patience(1)
    patience.note_pass(0.4, expected=0.5)
    assert [patience.is_worth_a_try(10, each) for each in (0.6, 2)] == [True, False]


LOOPS = {
    "javascript": (
        "js",
        "function solution(n) {\n  let sum = 0;\n  for (let i = 0; i < 2e10; i++) sum += i % n;\n"
        "  return sum;\n}",
    ),
    "cpp": (
        "cpp",
        "int solution(int n) {\n  volatile int sum = 0;\n"
        "  for (long long i = 0; i < 1e10; i++) sum = (sum + 1) % n;\n  return sum;\n}",
    ),
}


@pytest.mark.parametrize("language", [needing(name, name) for name in LOOPS])
def test_a_timeout_names_the_line_that_was_running(folder, language):
    suffix, source = LOOPS[language]
    folder.problem(solution=None)
    folder.write(f"solutions/p.{suffix}", source)
    (case,) = folder.cases("--time-limit", 0.7)
    assert case["verdict"] == "TLE"
    assert "line 3" in case["message"]
