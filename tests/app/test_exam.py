import sqlite3
from contextlib import closing

import pytest

import judge
from judge.app.add import add
from judge.app.exam import ExamRequest, exam_status, finish_exam, start_exam
from judge.app.history import submissions
from judge.app.profile import ProfileRequest, profile
from judge.app.run import RunRequest, run
from judge.messages import practice as say
from judge.messages.adding import CaseAdded
from judge.messages.wording import ENGLISH
from judge.problems.model import NewCase
from judge.report.documents.exam import exam_document
from tests.largest import DECLARED, RIGHT, WRONG
from tests.sql.rentals import RENTALS


@pytest.fixture
def hall(folder):
    for name, level in (("p", 7), ("q", 7), ("r", 8)):
        folder.problem(DECLARED | {"level": level, "tags": ["mine"]}, RIGHT, name)
    return folder


def pass_time(hall, seconds):
    with closing(sqlite3.connect(hall.path / ".judge/history.db")) as database, database:
        database.execute("UPDATE exams SET started = started - ?", [seconds])
        database.execute("UPDATE submissions SET at = at - ?", [seconds])


def picked(hall, **request):
    return sorted(hall.call(start_exam, ExamRequest(seconds=3600, **request)).exam.problems)


def submitted(hall, source):
    hall.write("practice/p.py", source)
    return judge.submit("p", workspace=hall.path).to_dict()


def test_problems_are_picked_by_level_and_tag_unsolved_first(hall):
    submitted(hall, RIGHT)
    for request, names in (
        ({"levels": [7], "count": 1}, ["q"]),
        ({"tags": ["mine"], "count": 2}, ["q", "r"]),
        ({"levels": [7]}, ["p", "q"]),
    ):
        assert picked(hall, **request) == names
        with pytest.raises(say.ExamAlreadyOpen):
            picked(hall)
        hall.call(finish_exam)
    assert "def solution(xs):" in hall.read("practice/r.py")


def test_a_mix_has_sql_only_when_asked(hall):
    hall.problem(f"level: 7\ntags: [sql]\n{RENTALS}", None, "s")
    for request, names in (
        ({}, ["p", "q"]),
        ({"language": "mysql"}, ["s"]),
        ({"tags": ["sql", "mine"], "language": "java"}, ["p", "q", "s"]),
    ):
        assert picked(hall, levels=[7], **request) == names
        hall.call(finish_exam)
    assert [path.name for path in hall.path.glob("practice/s.*")] == ["s.sql"]


def test_submissions_are_blind_late_ones_do_not_count_and_the_report_explains(hall):
    picked(hall, levels=[7])
    pass_time(hall, 600)
    during = submitted(hall, WRONG)
    assert (during["blind"], during["counterexample"]) == (True, None)
    assert 2800 < exam_document(hall.call(exam_status), ENGLISH)["seconds_left"] <= 3000

    pass_time(hall, 3000)
    assert submitted(hall, RIGHT)["blind"] is False
    assert exam_document(hall.call(exam_status), ENGLISH)["state"] == "time is up"

    report = exam_document(hall.call(finish_exam), ENGLISH)
    p, q = sorted(report["problems"], key=lambda each: each["problem"])
    assert (p["score"], p["submissions"], p["late"], q["score"]) == (75, 1, 1, 0)
    assert 600 <= p["seconds"] < 800
    assert p["counterexample"]["input"] == {"xs": [-1]}


def adding(expected):
    return lambda context: add(context, context.catalog.find("p"), NewCase(None, [[5]], expected))


@pytest.mark.parametrize(
    "action",
    [
        lambda hall: judge.stress("p", workspace=hall.path),
        lambda hall: judge.stress("r", against="solutions/p.py", workspace=hall.path),
        lambda hall: judge.run("p", reference=True, workspace=hall.path),
        lambda hall: judge.run("solutions/p.py", problem="r", workspace=hall.path),
        lambda hall: judge.submit("solutions/p.py", workspace=hall.path),
        lambda hall: hall.call(profile, ProfileRequest(target="practice/p.py")),
        lambda hall: hall.call(adding(None)),
    ],
)
def test_nothing_gives_away_an_exam_problems_answers(hall, action):
    picked(hall, levels=[7])
    with pytest.raises(say.ExamKeepsSecrets):
        action(hall)


def test_what_still_works_in_an_exam_says_nothing_of_the_reference(hall):
    picked(hall, levels=[7])
    hall.call(adding(0))
    assert list(map(type, hall.events)) == [CaseAdded]
    report = hall.call(run, RunRequest())
    assert ({each.run.problem.name for each in report.results}, len(report.skipped)) == ({"r"}, 2)
    submitted(hall, WRONG)
    assert {test.name for test in hall.call(submissions)[0].tests} == {
        f"test {n}" for n in (1, 2, 3, 4)
    }
    assert judge.stress("r", tries=3, workspace=hall.path).ok
    hall.call(finish_exam)
    assert hall.call(submissions)[0].tests[-1].name == "big"


def test_a_failing_reference_does_not_show_its_hidden_input(hall):
    picked(hall, levels=[7])
    hall.write("solutions/p.py", "solution = lambda xs: xs[9]")
    with pytest.raises(say.ReferenceFailsUnseen):
        submitted(hall, RIGHT)
