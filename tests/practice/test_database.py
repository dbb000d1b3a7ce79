import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import judge
from judge.app.browse import Filter, list_problems
from judge.app.exam import ExamRequest, start_exam
from judge.app.exam_results import exam_status
from judge.app.history import submissions
from judge.messages.errors import InputError
from judge.practice.standing import Standing
from tests.folder import DOUBLE


@pytest.fixture
def practised(folder):
    folder.problem()
    judge.submit("p", workspace=folder.path)
    return folder


@pytest.fixture
def released(folder):
    """A workspace whose history is in format 1."""
    folder.problem(DOUBLE)
    (folder.path / ".judge").mkdir()
    with closing(sqlite3.connect(folder.path / ".judge/history.db")) as database:
        database.executescript(Path(__file__).with_name("history_format_1.sql").read_text("utf-8"))
    return folder


def test_a_kill_in_mid_write_loses_nothing_recorded(practised):
    dying = """
import os, pathlib
from judge.practice.database import transaction
with transaction(pathlib.Path(), writing=True) as database:
    database.execute("PRAGMA cache_size = 1")
    database.execute("UPDATE submissions SET source = zeroblob(5000000)")
    os.kill(os.getpid(), 9)
"""
    before = practised.call(submissions)
    subprocess.run([sys.executable, "-c", dying], cwd=practised.path)
    assert (practised.path / ".judge/history.db").stat().st_size > 10**6
    assert practised.call(submissions) == before


def newer(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (newer, "newer judge"),
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096), "damaged"),
    ],
)
def test_a_database_that_cannot_be_trusted_is_reported_and_left(practised, harm, words):
    path = practised.path / ".judge/history.db"
    harm(path)
    before = path.read_bytes()
    with pytest.raises(InputError, match=words):
        practised.call(submissions)
    with pytest.raises(InputError, match=words):
        practised.call(start_exam, ExamRequest(seconds=60))
    result = judge.submit("p", workspace=practised.path)
    assert (result.score, result.ok, words in result.to_dict()["errors"][0]["cause"]) == (
        100,
        False,
        True,
    )
    assert path.read_bytes() == before


def test_the_list_reports_a_damaged_history_and_still_lists(practised):
    (practised.path / ".judge/history.db").write_bytes(b"not a database" * 99)
    listing = practised.call(list_problems, Filter(text="p"))
    assert ("damaged" in listing.errors[0].cause, bool(listing.problems)) == (True, True)


def test_format_1_opens_whole_and_reading_leaves_it_as_it_is(released):
    before = (released.path / ".judge/history.db").read_bytes()
    first, second = released.call(submissions)
    assert ("틀림" in first.source, first.tests[0].verdict, second.total) == (True, "WA", 100)
    assert released.call(exam_status).score == 100
    assert (released.path / ".judge/history.db").read_bytes() == before


def test_format_1_keeps_every_row_when_it_is_written_to(released):
    before = released.call(submissions)
    judge.submit("p", workspace=released.path)
    assert released.call(submissions)[:-1] == before


def test_format_1_is_solved_only_where_a_hidden_test_ran(released):
    assert released.call(submissions)[1].standing is Standing.EXAMPLES_PASSED
    with closing(sqlite3.connect(released.path / ".judge/history.db")) as database, database:
        database.execute("INSERT INTO cases VALUES (2, 1, 'tiny', 0, 'AC', 0.1, 7.0)")
    assert released.call(submissions)[1].standing is Standing.SOLVED
