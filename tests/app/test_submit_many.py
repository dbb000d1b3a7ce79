import pytest

from judge.app.history import submissions
from judge.app.status import Status
from judge.app.submit import SubmitOptions
from judge.app.submit_many import submit_many
from judge.messages.workspace import OfAnotherSite
from tests.folder import DOUBLE, DOUBLER


@pytest.fixture
def study(folder):
    folder.problem("id: 900001\ntitle: 두 배\n" + DOUBLE)
    folder.write("study/a/[프로그래머스] 두 배.py", DOUBLER)
    folder.write("study/b/P900001.py", "solution = lambda n: 0")
    folder.write("study/b/백준/두 배.py", DOUBLER)
    return folder


def test_one_bad_file_stops_nothing_else(study):
    study.write("study/a/900001.py", b"#" * 5_000_000)
    report = study.call(submit_many, ["study", "missing.py"], None, SubmitOptions(records=False))
    assert [each.score.total for each in report.submissions] == [100, 0]
    assert [error.path.name for error in report.errors] == ["900001.py", "missing.py"]
    assert [each.reason for each in report.skipped] == [OfAnotherSite()]
    assert report.status is Status.BAD_INPUT
    assert study.call(submissions) == []


def test_it_ends_in_one_table_by_folder_and_problem(study):
    said = study.judge("submit", "study", status=1).stdout.splitlines()
    assert [line.split("  ")[0] for line in said[:3]] == ["folder", "study/a", "study/b"]
    assert "두 배    100.0 (examples only)" in said[1]
    assert "0 of 2 scored 100, 1 passed only the examples, 1 file skipped" in said
    study.environment["COLUMNS"] = "45"  # The notes no longer fit.
    assert "100.0 (examples only)" in study.judge("submit", "study", "--no-record").stdout
    assert len(study.call(submissions)) == 2
    document = study.json("submit", "study/a", "study/b/P900001.py", "--no-record", status=1)
    assert [(each["ok"], each["id"]) for each in document["submissions"]] == [
        (True, None),
        (False, None),
    ]
