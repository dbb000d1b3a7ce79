import sqlite3
import time
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

import judge
from judge.app.history import submissions
from judge.app.today import today
from judge.practice.planning.day import Purpose
from tests.folder import ROOT

DAY = 24 * 3600
CARPET = (ROOT / "solutions/carpet.py").read_text("utf-8") + "# 첫 풀이\n"
NEXT_MONTH = str(date.today() + timedelta(30))


@pytest.fixture
def solved(folder):
    folder.judge("start", "carpet", status=0)
    folder.write("practice/carpet.py", CARPET)
    folder.judge("hint", "carpet", status=0)
    assert judge.submit("carpet", workspace=folder.path).score == 100
    return folder


def planned(folder, purpose, days_later=0):
    plan = folder.call(today, time.time() + days_later * DAY).plan
    return [each.problem.name for each in plan.items if each.purpose is purpose]


@pytest.mark.sweep
def test_it_needs_no_history_and_writes_nothing(folder):
    first = folder.json("today", status=0)
    assert (first["review"], first["weak_tags"], first["level"], len(first["new"])) == (
        [],
        [],
        1,
        4,
    )
    assert all(f"judge start {name}" in folder.judge().stdout for name in first["new"])
    assert list(folder.path.iterdir()) == []
    assert folder.json("today", "--level", "3")["level"] == folder.json("today")["level"] == 3


@pytest.mark.sweep
def test_the_problem_in_progress_comes_first_until_it_is_solved(folder):
    name = folder.json("today")["new"][1]
    folder.judge("start", name)
    begun = folder.json("today")
    assert (begun["continue"], name in begun["new"]) == ([name], False)
    folder.write(f"practice/{name}.py", (ROOT / f"solutions/{name}.py").read_text("utf-8") + "#\n")
    folder.judge("submit", name, status=0)
    done = folder.json("today")
    assert (done["continue"], done["done"], name in done["new"]) == ([], [name], False)


def test_a_solve_comes_up_for_review_when_it_is_due(solved):
    assert planned(solved, Purpose.REVIEW, 2) == []
    assert planned(solved, Purpose.REVIEW, 5) == ["carpet"]


@pytest.mark.sweep
def test_a_review_starts_afresh_hides_the_earlier_code_and_ends_beside_it(solved):
    solved.judge("review", "carpet", status=0)
    solved.judge("review", status=0)  # The same one.
    assert [path.name for path in (solved.path / "reviews").iterdir()] == ["1"]
    assert (
        "첫 풀이"
        not in solved.read("reviews/1/carpet.py") + solved.judge("history", "--json").stdout
    )
    for command in (("history", "show", "1"), ("history", "restore", "1"), ("review", "--compare")):
        assert "earlier code for it is hidden" in solved.judge(*command, status=2).stderr
    assert len(solved.json("hint", "carpet")["hints"]) == 1
    assert solved.json("today")["continue"] == ["carpet"]
    solved.judge("submit", "carpet", status=1)
    solved.write("reviews/1/carpet.py", CARPET.replace("첫 풀이", "복습 \x1b[2J"))
    ended = solved.judge("submit", "carpet", status=0).stdout
    assert any("첫 풀이" in line and "복습 \\x1b" in line for line in ended.splitlines())
    assert solved.read("practice/carpet.py") == CARPET
    assert "복습" in solved.judge("review", "carpet", "--compare", status=0).stdout
    assert planned(solved, Purpose.CONTINUE) == []


def test_a_review_that_is_given_up_keeps_its_code_and_comes_back_soon(solved):
    solved.judge("review", "carpet", status=0)
    solved.write("reviews/1/carpet.py", "# 여기까지\n")
    shown = solved.judge("review", "--give-up", status=0).stdout
    assert ("첫 풀이" in shown, "여기까지" in shown) == (True, True)
    assert solved.read("reviews/1/carpet.py") == "# 여기까지\n"
    assert planned(solved, Purpose.REVIEW, 2) == ["carpet"]
    assert "not being reviewed" in solved.judge("review", "carpet", "--give-up", status=2).stderr


@pytest.mark.sweep
def test_only_a_solved_problem_outside_an_exam_is_reviewed(solved):
    assert "nothing to review" in solved.judge("review", "joystick", status=2).stderr
    assert "none is planned" in solved.judge("review", status=2).stderr
    solved.judge("exam", "start", "carpet", status=0)
    assert "in the open exam" in solved.judge("review", "carpet", status=2).stderr
    assert planned(solved, Purpose.REVIEW, 5) == []
    assert "An exam is open." in solved.judge(status=0).stdout


def test_a_goal_is_stored_changed_in_part_and_cleared(folder):
    given = (
        "--until",
        NEXT_MONTH.replace("-", "."),
        "--minutes",
        "10",
        "--paper",
        "2022 kakao blind",
    )
    assert "does not fit" in folder.judge("plan", *given, status=0).stdout
    goal = folder.json("plan", "--minutes", "300")["goal"]
    assert (goal["until"], goal["paper"], goal["fits"]) == (
        NEXT_MONTH,
        "2022 KAKAO BLIND RECRUITMENT",
        True,
    )
    assert folder.json("today")["goal"] == goal
    assert (
        folder.json("plan", "--set", "sql")["goal"].items() >= {"paper": None, "set": "SQL"}.items()
    )
    assert folder.json("plan", "--clear")["goal"] is None


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (["--until", "2020-01-01"], "in the past"),
        (["--until", "9999-01-01"], "years away"),
        (["--minutes", "0"], "from 5 to 960"),
        (["--set", "없는 모음"], "no set is called"),
        (["--set", "kakao"], "several sets"),
        (["--paper", ""], "no paper is called"),
    ],
)
def test_a_bad_goal_is_refused_and_nothing_is_stored(folder, given, words):
    assert words in folder.judge("plan", *given, status=2).stderr
    assert list(folder.path.iterdir()) == []


def test_a_goal_that_has_passed_leaves_a_plain_plan(folder):
    folder.judge("plan", "--until", NEXT_MONTH, "--set", "SQL", "--minutes", "30", status=0)
    assert planned(folder, Purpose.NEW, 30) == []
    plan = folder.call(today, time.time() + 40 * DAY).plan
    assert (plan.course.is_over, plan.mock, plan.items[0].problem.style) == (True, None, "function")


def test_the_cache_of_experience_follows_the_history_and_may_be_damaged(solved):
    before = planned(solved, Purpose.REVIEW, 5)
    for damage in (b"", b"[1, 2]", b'{"a": 1}'):
        (solved.path / ".judge/experience.json").write_bytes(damage)
        assert planned(solved, Purpose.REVIEW, 5) == before == ["carpet"]
    with closing(sqlite3.connect(solved.path / ".judge/history.db")) as database, database:
        database.execute("DELETE FROM help_opened")
    assert planned(solved, Purpose.REVIEW, 5) == []


WIDE = """
params: {n: long}
constraints: [0 <= n <= 3000000000]
cases:
  - {name: example 1, input: [1], expected: 1}
  - {name: zero, input: [0], expected: 0}
  - {name: large, input: [3000000000], expected: 3000000000}
"""


@pytest.mark.parametrize(
    ("name", "source", "kind"),
    [
        ("a.py", "def solution(n):\n    return n or 7\n", "boundary"),
        ("a.py", "def solution(n):\n    return -n\n", None),
        ("a.js", "function solution(n) { return n | 0; }\n", "overflow"),
    ],
)
def test_what_wrong_answers_have_in_common_is_recorded(folder, name, source, kind):
    folder.problem(WIDE, None)
    judge.submit(folder.write(name, source), problem="p", workspace=folder.path, explain=False)
    assert [each.failure for each in folder.call(submissions)] == [kind]


def test_an_old_history_is_planned_from_and_keeps_every_row_when_a_goal_is_added(folder):
    folder.problem()
    (folder.path / ".judge").mkdir()
    script = Path(__file__).parent.parent / "practice/history_format_1.sql"
    with closing(sqlite3.connect(folder.path / ".judge/history.db")) as database:
        database.executescript(script.read_text("utf-8"))
    before, plan = folder.call(submissions), folder.json("today")
    folder.judge("plan", "--minutes", "60", status=0)
    assert (folder.call(submissions), folder.json("today")["new"]) == (before, plan["new"])


def test_a_review_in_a_language_that_does_not_fit_is_not_opened(solved):
    solved.judge("review", "carpet", "--lang", "mysql", status=2)
    assert solved.context().reviews == {}


@pytest.mark.sweep
def test_an_exam_is_not_explained_from_code_that_a_review_hides(solved):
    solved.judge("exam", "start", "carpet", status=0)
    solved.write("exams/1/carpet.py", "def solution(brown, yellow):\n    return [4, 3]\n")
    solved.judge("submit", "carpet", status=1)
    assert "[4, 3]" in solved.judge("exam", "finish", status=0).stdout
    solved.judge("review", "carpet", status=0)
    shown = solved.judge("exam", "review")
    assert "earlier code for it is hidden" in shown.stderr, shown.stdout
    assert "counter-example" not in shown.stdout.lower()


def test_a_submission_in_a_language_of_a_later_release_is_not_explained(solved):
    with closing(sqlite3.connect(solved.path / ".judge/history.db")) as database, database:
        database.execute("UPDATE submissions SET language = 'cobol'")
    assert "cobol" in solved.judge("history", "why", 1, status=2).stderr
