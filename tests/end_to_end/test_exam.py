import sqlite3
from contextlib import closing

import pytest

from tests.diagnose.test_stress import RIGHT, WRONG
from tests.end_to_end.test_submit import DECLARED


@pytest.fixture
def hall(folder):
    for name, level in (("p", 7), ("q", 7), ("r", 8)):
        folder.problem(DECLARED | {"level": level, "tags": ["mine"]}, RIGHT, name)
    return folder


def picked(hall, *flags):
    started = hall.json("exam", "start", *flags, status=0)
    return sorted(each["problem"] for each in started["problems"])


def pass_time(hall, seconds):
    with closing(sqlite3.connect(hall.path / ".judge/history.db")) as database, database:
        database.execute("UPDATE exams SET started = started - ?", [seconds])
        database.execute("UPDATE submissions SET at = at - ?", [seconds])


def test_problems_are_picked_by_level_and_tag_unsolved_first(hall):
    hall.judge("submit", "p", status=0)
    for flags, names in (
        (["--level", 7, "--count", 1], ["q"]),
        (["--tag", "mine", "--count", 2], ["q", "r"]),
        (["--level", 7], ["p", "q"]),
    ):
        assert picked(hall, *flags) == names
        assert "already open" in hall.judge("exam", "start", status=2).stderr
        hall.judge("exam", "finish", status=0)
    assert "def solution(xs):" in hall.read("practice/r.py")


def test_submissions_are_blind_late_ones_do_not_count_and_the_report_explains(hall):
    picked(hall, "--level", 7, "--duration", "1h")
    pass_time(hall, 600)
    hall.write("practice/p.py", WRONG)
    during = hall.json("submit", "p", status=1)
    assert (during["blind"], during["counterexample"]) == (True, None)
    assert 2800 < hall.json("exam", "status")["seconds_left"] <= 3000

    pass_time(hall, 3000)
    hall.write("practice/p.py", RIGHT)
    assert "late" in hall.judge("submit", "p", status=0).stdout
    assert "Time is up" in hall.judge("exam", "status").stdout

    report = hall.json("exam", "finish", status=0)
    p, q = sorted(report["problems"], key=lambda each: each["problem"])
    assert (p["score"], p["submissions"], p["late"], q["score"]) == (75, 1, 1, 0)
    assert 600 <= p["seconds"] < 800
    assert p["counterexample"]["input"] == {"xs": [-1]}
    said = hall.judge("exam", "finish", status=0).stdout
    assert said.index("합계: 75.0 / 200.0") < said.index("xs        [-1]")
    assert hall.json("submit", "p")["blind"] is False


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["status"], "no exam"),
        (["finish"], "no exam"),
        (["start", "--level", 9], "only 0"),
        (["start", "--duration", "soon"], "90m"),
    ],
)
def test_bad_usage(hall, arguments, words):
    assert words in hall.judge("exam", *arguments, status=2).stderr
