import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.folder import DOUBLE, DOUBLER

WRONG = "def solution(n):\n    return n  # 틀림\n"


@pytest.fixture
def practised(folder):
    folder.problem("tags: [math]\n" + DOUBLE)
    for source in (WRONG, DOUBLER):
        folder.write("practice/p.py", source)
        folder.judge("submit", "p")
    return folder


def test_every_submission_is_listed_with_its_source_and_cases(practised):
    first, second = practised.json("history")["submissions"]
    assert (first["problem"], first["language"], first["score"]) == ("p", "python", 0)
    assert (first["source"], second["score"], first["at"] <= second["at"]) == (WRONG, 100, True)
    assert (first["cases"][0]["verdict"], first["cases"][0]["memory_mb"] > 1) == ("WA", True)
    assert "1 WA" in practised.judge("history", "-p", "p", status=0).stdout
    assert "return n  # 틀림" in practised.judge("history", "show", 1, status=0).stdout
    assert "no submission 9" in practised.judge("history", "show", 9, status=2).stderr


def test_two_attempts_can_be_compared(practised):
    said = practised.judge("history", "diff", 1, 2, status=0).stdout
    assert "-    return n  # 틀림\n+    return 2 * n\n" in said


def test_restoring_replaces_work_only_when_asked(practised):
    assert "--force" in practised.judge("history", "restore", 1, status=2).stderr
    practised.judge("history", "restore", 1, "--to", "old.py", status=0)
    assert (practised.read("old.py"), practised.read("practice/p.py")) == (WRONG, DOUBLER)
    practised.judge("history", "restore", 1, "--force", status=0)
    assert practised.read("practice/p.py") == WRONG


def test_the_summary_and_the_list_show_what_is_solved(practised):
    practised.problem("tags: [greedy]\n" + DOUBLE, WRONG, name="q")
    practised.judge("submit", "q", status=1)
    summary = practised.json("history", "summary")
    assert (summary["solved"], summary["unsolved"], summary["weak_tags"][0]) == (
        ["p"],
        ["q"],
        "greedy",
    )
    statuses = [each["status"] for each in practised.json("list")["problems"]]
    assert statuses[:3] == ["solved", "unsolved", "untried"]


def test_looking_makes_no_files(folder):
    assert "no submissions" in folder.judge("history", status=0).stdout
    assert list(folder.path.iterdir()) == []


def test_parallel_submissions_are_all_recorded(folder):
    folder.problem()
    submits = [folder.start("submit", "p") for _ in range(8)]
    assert [(each.communicate()[1], each.returncode) for each in submits] == [("", 0)] * 8
    assert len(folder.json("history")["submissions"]) == 8


def test_a_kill_in_mid_write_loses_nothing_recorded(practised):
    dying = """
import os, pathlib
from judge.practice.database import transaction
with transaction(pathlib.Path(), writing=True) as database:
    database.execute("PRAGMA cache_size = 1")
    database.execute("UPDATE submissions SET source = zeroblob(5000000)")
    os.kill(os.getpid(), 9)
"""
    before = practised.json("history")
    subprocess.run([sys.executable, "-c", dying], cwd=practised.path)
    assert (practised.path / ".judge/history.db").stat().st_size > 10**6
    assert practised.json("history") == before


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
    for command in (["history"], ["list"], ["exam", "start"], ["submit", "p"]):
        done = practised.judge(*command, status=2)
        assert words in done.stderr
    assert "합계: 100.0" in done.stdout
    assert path.read_bytes() == before


def test_a_history_of_format_1_opens_whole(folder):
    (folder.path / ".judge").mkdir()
    with closing(sqlite3.connect(folder.path / ".judge/history.db")) as database:
        database.executescript(Path(__file__).with_name("history_format_1.sql").read_text("utf-8"))
    first, second = folder.json("history", status=0)["submissions"]
    assert (first["source"], first["cases"][0]["verdict"], second["score"]) == (WRONG, "WA", 100)
    assert folder.json("exam", "status")["score"] == 100
