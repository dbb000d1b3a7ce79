import sqlite3
from contextlib import closing

import pytest

import judge
from judge.app.add import add
from judge.app.attempts import attempt_at, kept_copies, replace_attempt
from judge.app.browse import Filter, list_problems
from judge.app.exam import ExamRequest, start_exam
from judge.app.exam_results import end_exam, exam_status, list_exams
from judge.app.exam_review import finish_exam, review_exam
from judge.app.history import submission, submissions
from judge.app.profile import ProfileRequest, profile
from judge.app.run import RunRequest, run
from judge.messages import exams as say
from judge.messages.adding import CaseAdded
from judge.messages.practice import ReferenceFailsUnseen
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
    hall.write(hall.call(lambda c: attempt_at(c, c.catalog.find("p")).path), source)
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
    assert "def solution(xs):" in hall.read("exams/2/r.py")


def test_a_mix_has_sql_only_when_asked(hall):
    hall.problem(f"level: 7\ntags: [sql]\n{RENTALS}", None, "s")
    for request, names in (
        ({}, ["p", "q"]),
        ({"language": "mysql"}, ["s"]),
        ({"tags": ["sql", "mine"], "language": "java"}, ["p", "q", "s"]),
    ):
        assert picked(hall, levels=[7], **request) == names
        hall.call(finish_exam)
    assert [path.name for path in hall.path.glob("exams/3/s.*")] == ["s.sql"]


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
        lambda hall: hall.call(profile, ProfileRequest(target="exams/1/p.py")),
        lambda hall: hall.call(adding(None)),
    ],
)
def test_nothing_gives_away_an_exam_problems_answers(hall, action):
    picked(hall, levels=[7])
    with pytest.raises(say.ExamHidesAnswers):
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
    with pytest.raises(ReferenceFailsUnseen):
        submitted(hall, RIGHT)


def test_an_exam_starts_from_starters_and_leaves_earlier_work_alone(hall):
    submitted(hall, RIGHT)
    hall.call(replace_attempt, hall.path / "practice/p.py", RIGHT + " # unsubmitted")
    picked(hall, problems=["p"])
    assert judge.submit("p", workspace=hall.path).score == 0
    assert [each.source == RIGHT for each in hall.call(submissions)] == [False, False]
    assert hall.call(lambda context: kept_copies(context, context.catalog.find("p"))) == []
    with pytest.raises(say.ExamHidesEarlierCode):
        hall.call(submission, 1)
    with pytest.raises(say.ExamHasItsOwnAttempt):
        judge.submit("practice/p.py", workspace=hall.path)

    hall.write("exams/1/p.py", WRONG)
    report = exam_document(hall.call(finish_exam), ENGLISH)
    assert report["problems"][0]["attempt"].endswith("p.py")
    assert hall.read("practice/p.py") == RIGHT + " # unsubmitted"
    assert judge.submit("p", workspace=hall.path).score == 100
    assert hall.call(submission, 1).source == RIGHT
    copies = hall.call(lambda context: kept_copies(context, context.catalog.find("p")))
    assert {each.source for each in copies} == {RIGHT, WRONG}
    picked(hall, problems=["p"])
    with pytest.raises(say.ExamHasItsOwnAttempt):
        judge.submit("exams/1/p.py", workspace=hall.path)


def test_an_exam_never_takes_the_folder_of_one_that_the_history_has_lost(hall):
    hall.write("exams/1/p.py", RIGHT)
    assert hall.call(start_exam, ExamRequest(problems=["p"])).exam.id == 2
    assert (hall.read("exams/1/p.py"), hall.read("exams/2/p.py") != RIGHT) == (RIGHT, True)


@pytest.mark.sweep
def test_an_exam_shows_only_the_examples_and_the_users_own_cases(folder):
    def shown():
        problem = folder.json("show", "carpet")
        return [case["name"] for case in problem["cases"]], problem["tags"] + problem["sets"]

    def found_by_set():
        listed = folder.call(list_problems, Filter(sets=["완전탐색"])).problems
        return "carpet" in [each.entry.name for each in listed]

    cases = [
        {"name": "mine", "input": [40, 81], "expected": [11, 11]},
        {"name": "counter-example 1", "input": [44, 100], "expected": [12, 12]},
    ]
    folder.problem({"id": 42842, "extends": "library", "cases": cases}, None, "carpet")
    before = shown()
    folder.call(start_exam, ExamRequest(problems=["carpet"]))
    visible = ["example 1", "example 2", "example 3", "mine"]
    assert (shown(), found_by_set()) == ((visible, []), False)
    assert folder.json("check", "carpet")["problems"][0]["tags"] == []
    with pytest.raises(say.ExamHidesThatCase):
        folder.call(lambda c: add(c, c.catalog.find("carpet"), NewCase(None, [44, 100], [1, 1])))
    assert len(judge.run("carpet", workspace=folder.path).verdicts) == len(visible)

    # A guess at one of the library's hidden cases is neither confirmed nor corrected.
    edge = folder.call(lambda c: c.scored_problem(c.catalog.find("carpet")).cases[-1])
    guess = NewCase("guess", edge.arguments, [1, 1])
    folder.call(lambda context: add(context, context.catalog.find("carpet"), guess))
    assert shown()[0] == [*visible, "guess"]
    folder.call(end_exam)
    assert (shown(), found_by_set()) == (([*before[0], "guess"], before[1]), True)


@pytest.mark.sweep
def test_an_exams_score_has_every_test_judged(folder):
    tests = [{"name": f"t{n}", "size": 3} for n in range(4)]
    folder.problem(DECLARED | {"hidden": {"accuracy": tests}, "limits": {"time": 1.1}}, RIGHT)
    slow = "import time\nsolution = lambda xs: time.sleep(2 if xs == [1, 3] else 0.3) or max(xs)"
    assert submitted(folder, slow)["not_judged"] == 4
    picked(folder, problems=["p"])
    result = submitted(folder, slow)
    assert (result["not_judged"], result["score"]["total"]) == (0, 80)


def test_every_exam_is_listed_and_an_old_one_cannot_end_a_newer(hall):
    picked(hall, problems=["p"])
    submitted(hall, WRONG)
    pass_time(hall, 4000)
    picked(hall, problems=["q"])  # The first one's time is up, so it is in nobody's way.
    hall.call(end_exam, 1)
    first, second = hall.call(list_exams)
    assert (first.score, first.seconds_used, second.is_running) == (75, 3600, True)
    assert hall.call(review_exam, 1).diagnoses["p"].counterexample.case.arguments == [[-1]]
    hall.call(end_exam)
    picked(hall, problems=["p"])
    assert list(map(type, hall.call(review_exam, 1).errors)) == [say.ExamHidesAnswers]
    with pytest.raises(say.NoSuchExam):
        hall.call(exam_status, 9)
