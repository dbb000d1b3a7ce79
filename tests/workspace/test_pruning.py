import os
import time

from judge.workspace.places import hidden_tests_file
from judge.workspace.pruning import prune_builds, prune_hidden_tests


def aged(path, hours):
    os.utime(path, (time.time() - 3600 * hours,) * 2)


def test_the_builds_used_least_recently_go_and_nothing_else_does(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_CACHE", str(tmp_path))
    monkeypatch.setenv("JUDGE_CACHE_MB", "2")
    for name, hours in {"a" * 32: 3, "b" * 32: 1, "c" * 32: 4, "d" * 32: 2, "notes": 9}.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "file").write_bytes(bytes(900_000))
        aged(tmp_path / name, hours)
    prune_builds()
    assert sorted(os.listdir(tmp_path)) == ["b" * 32, "d" * 32, "notes"]


def test_what_may_be_in_use_stays_even_over_the_bound(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_CACHE_MB", "0")
    old, new = (hidden_tests_file(tmp_path, name) for name in ("old", "new"))
    old.parent.mkdir(parents=True)
    for path in (old, new):
        path.write_text("{}")
    aged(old, 1)
    prune_hidden_tests(tmp_path)
    assert list(old.parent.iterdir()) == [new]
