import shutil
import sqlite3
from contextlib import closing

import pytest

from judge.app.archive import import_archive
from judge.app.events import Progress
from judge.app.findings import explain_submission, latest_imported
from judge.app.history import submissions
from judge.app.restoring import restore
from judge.messages import archives as say
from judge.messages.errors import InputError
from judge.practice.findings import Finding, read_findings, record_finding
from judge.workspace.places import history_file
from judge.workspace.typed_paths import pasted_folder
from tests.archive import LINK, RIGHT, WRONG, archive


def imported(folder, name="past"):
    return folder.call(import_archive, name, jobs=1)


def findings(found):
    return {each.submission.path.split("/")[1]: each.finding for each in found}


def until_judged(events, count):
    """Follows an import until that many solutions are done."""
    for event in events:
        if isinstance(event, Progress) and getattr(event.doing, "done", 0) == count:
            return
    raise AssertionError("it ended")


def test_only_a_failure_that_is_proved_is_called_wrong(folder):
    archive(folder, "right", RIGHT)
    archive(folder, "wrong", WRONG)
    archive(folder, "crash", RIGHT.replace("return", "assert len(arr) < 90\n    return"))
    archive(folder, "stub", "def solution(arr):\n    return 0\n")
    archive(folder, "python2", "def solution(arr):\n    print arr\n")
    hungry = "if len(arr) == 1: bytearray(10**13)\n    return"
    archive(folder, "hungry", RIGHT.replace("return", hungry))
    assert findings(imported(folder).imported) == {
        "right": Finding.PASSED,
        "wrong": Finding.WRONG,
        "crash": Finding.WRONG,
        "stub": Finding.DOUBTFUL,
        "python2": Finding.NOT_COMPILED,
        "hungry": Finding.SLOW,
    }


def test_a_copy_adds_nothing_and_a_changed_solution_takes_the_old_ones_place(folder):
    path = archive(folder, "a", "# 평균\n" + WRONG)
    assert imported(folder).added == 1
    shutil.copytree(folder.path / "past", folder.path / "moved")
    resaved = ("# 평균\n" + WRONG).replace("\n", "\r\n").rstrip().encode("cp949")
    folder.write(f"moved/a/{path.name}", resaved)
    again = imported(folder, "moved")
    assert (again.added, findings(again.imported)) == (0, {"a": Finding.WRONG})
    archive(folder, "a", RIGHT)
    assert imported(folder).added == 1
    assert len(folder.call(submissions)) == 2
    assert findings(folder.call(latest_imported)) == {"a": Finding.PASSED}


def test_what_cannot_be_imported_is_counted_and_stops_nothing(folder, monkeypatch):
    monkeypatch.setenv("JUDGE_NODE", str(folder.path / "no node"))
    archive(folder, "a", b"\xff\xfe\xfd")
    archive(folder, "b", "function solution(arr) {}", ".js")
    archive(folder, "c", "", ".rb")
    archive(folder, "d", RIGHT, link=f"{LINK}999")
    archive(folder, "e", "SELECT 1", ".sql")
    folder.write("past/12944. 평균 구하기/풀이.py", RIGHT)
    folder.write("past/12944. 평균 구하기/memo.py", "print(1)\n")
    folder.write("past/백준/12944. 평균/a.py", WRONG)
    report = imported(folder)
    contents = report.contents
    assert [each.submission.at for each in report.imported] == [0]
    assert sorted(error.path.parent.name for error in contents.errors) == ["a", "e"]
    assert list(map(len, report.waiting)) == [1]
    assert contents.other_languages == {".rb": 1}
    assert [path.parent.name for path in contents.unknown_problems] == ["d"]
    assert [path.name for path in contents.unrecognised] == ["memo.py"]


def test_a_stopped_import_goes_on_and_the_history_is_in_order_of_date(folder):
    folder.write("practice/average.py", RIGHT)
    folder.judge("submit", "average", status=0)
    archive(folder, "later", RIGHT + "# 1\n", date="2025년 01월 10일 10:00:00")
    archive(folder, "earlier", RIGHT + "# 2\n")
    archive(folder, "undated", RIGHT + "# 3\n", date=None)
    with folder.context(jobs=1) as context, closing(import_archive(context, ".")) as events:
        until_judged(events, 1)
        with pytest.raises(say.ImportIsRunning):
            imported(folder)
    assert imported(folder, ".").added == 2
    folders = [each.path.split("/")[-2] for each in folder.call(submissions)]
    assert folders == ["undated", "earlier", "later", "practice"]


def test_an_exam_stops_an_import_and_refuses_the_next(folder):
    archive(folder, "a", RIGHT)
    archive(folder, "b", WRONG)
    archive(folder, "c", RIGHT + "# c\n")
    with folder.context(jobs=1) as context, closing(import_archive(context, "past")) as events:
        until_judged(events, 1)
        folder.judge("exam", "start", "--count", 1, status=0)
        with pytest.raises(say.NoImportInExam):
            list(events)
    with pytest.raises(say.NoImportInExam):
        imported(folder)


def test_a_wrong_solution_opens_without_its_archive_and_is_restored_over_nothing(folder):
    archive(folder, "a", WRONG)
    (made, *_), *_ = imported(folder).imported
    shutil.rmtree(folder.path / "past")
    assert folder.call(explain_submission, made.id).diagnosis.counterexample.case.arguments == [
        [-1]
    ]
    attempt = folder.write("practice/average.py", "# mine\n")
    with pytest.raises(InputError):
        folder.call(restore, made.id, None, False)
    attempt.unlink()
    folder.call(restore, made.id, None, False)
    assert folder.read("practice/average.py") == WRONG
    assert not (folder.path / "past").exists()


@pytest.mark.sweep
def test_the_command_lists_the_wrong_ones_each_time_with_a_command_that_opens_them(folder):
    archive(folder, "a", WRONG, date=None)
    folder.write("past/1/120802. 두 수의 합/a.py", "def solution(a, b):\n    return a + b\n")
    document = folder.json("history", "import", "past", "-j", 2, status=0)
    found = {each["finding"]: each for each in document["solutions"]}
    assert (document["added"], found["wrong"]["at"], found["passed"]["score"]) == (2, None, 100)
    said = folder.judge("history", "import", "past").stdout
    assert "Added to the history: 0. There already: 2." in said
    assert f"judge history why {found['wrong']['id']}  평균 구하기" in said
    opened = folder.judge("history", "why", found["wrong"]["id"], status=1).stdout
    assert "abs(sum(arr))" in opened
    assert "[-1]" in opened
    assert "date unknown" in folder.judge("history").stdout


def test_a_history_of_format_6_gains_the_findings(folder):
    record_finding(folder.path, "a", Finding.WRONG)
    with closing(sqlite3.connect(history_file(folder.path))) as database:
        database.executescript("DROP TABLE findings; PRAGMA user_version = 6")
    assert read_findings(folder.path) == {}
    record_finding(folder.path, "b", Finding.SLOW)
    assert read_findings(folder.path) == {"b": Finding.SLOW}


@pytest.mark.parametrize("form", ["{}", ' "{}" ', "'{}'", "\u202a{}", '{}"', "{uri}", "{escaped}"])
def test_a_path_is_taken_as_it_is_pasted(folder, form):
    path = folder.path
    typed = form.format(path, uri=path.as_uri(), escaped=str(path).replace(" ", "\\ "))
    assert pasted_folder(typed, folder.temporary) == path


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ('""', say.NoFolderGiven),
        ("https://github.com/a/b", say.ArchiveIsAnAddress),
        ("past.zip", say.ArchiveIsAFile),
        ("no\0where", say.NoSuchArchive),
        (".", say.NothingInArchive),
    ],
)
def test_what_is_no_archive_is_refused_and_nothing_is_made(folder, typed, error):
    folder.write("past.zip", b"PK")
    with pytest.raises(error):
        imported(folder, typed)
    assert [path.name for path in folder.path.iterdir()] == ["past.zip"]


@pytest.mark.sweep
def test_a_date_within_a_past_exam_does_not_change_its_result(folder):
    folder.judge("exam", "start", "--count", 1, status=0)
    folder.judge("exam", "finish")
    with closing(sqlite3.connect(history_file(folder.path))) as database, database:
        database.execute(
            "UPDATE exams SET problems = ?, keys = '[12944]', started = 1e9, seconds = 1e9",
            ['["average"]'],
        )
    before = folder.json("exam", "list")
    archive(folder, "a", RIGHT)
    assert imported(folder).added == 1
    assert folder.json("exam", "list") == before
