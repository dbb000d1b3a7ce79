import os

import pytest

from judge.kinds.registry import read_problem
from judge.messages.errors import InputError
from judge.workspace.shelf import Entry
from judge.workspace.summaries import Summaries


@pytest.fixture
def titled(folder, monkeypatch, tmp_path):
    """Returns a function that gives a problem's title, and whether its file had to be read."""
    monkeypatch.setenv("JUDGE_CACHE", str(tmp_path / "cache"))

    def titled():
        read = []
        with Summaries(lambda entry: read.append(entry) or read_problem(entry.path)) as summaries:
            return summaries.of(Entry(folder.path / "cases/p.yaml")).title, bool(read)

    return titled


def saved(folder, text, at=1000):
    os.utime(folder.write("cases/p.yaml", text), (at, at))


def test_a_file_is_read_again_only_when_it_changes(folder, titled):
    saved(folder, "title: 하나\ncases: []")
    assert [titled(), titled()] == [("하나", True), ("하나", False)]
    saved(folder, "title: 다섯\ncases: []", at=1001)
    assert [titled(), titled()] == [("다섯", True), ("다섯", False)]
    saved(folder, "title: [", at=1002)
    with pytest.raises(InputError):
        titled()


def test_a_file_that_was_just_saved_is_not_trusted_to_stay(folder, titled):
    folder.write("cases/p.yaml", "title: a\ncases: []")
    assert [titled(), titled()] == [("a", True), ("a", True)]


@pytest.mark.parametrize("damage", ["", "[1]", '{"p.yaml": 3}', '{"p.yaml": []}', "null"])
def test_a_damaged_cache_is_made_again(folder, titled, tmp_path, damage):
    saved(folder, "title: a\ncases: []")
    titled()
    (cache,) = tmp_path.glob("cache/summaries/*")
    cache.write_text(damage)
    assert [titled(), titled()] == [("a", True), ("a", False)]
