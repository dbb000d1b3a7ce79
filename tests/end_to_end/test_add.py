import time

import pytest

from tests.folder import DOUBLE

WORDS = "params:\n  s: str\n  xs: list[int]\nreturns: str\ncases: []\n"


def stored(folder, name="p"):
    return [(case["input"], case["expected"]) for case in folder.json("show", name)["cases"]]


def test_without_expected_it_asks_the_reference_and_says_so(folder):
    folder.problem()
    said = folder.judge("add", "p", "--input", "[4]", "--name", "four: 4", status=0).stdout
    assert "reference, solutions/p.py, returns 8" in said
    last = folder.json("show", "p")["cases"][-1]
    assert last == {"name": "four: 4", "input": {"n": 4}, "expected": 8}


@pytest.mark.parametrize("piped", ["[2]", '\ufeff{"n": 2}\r\n', '{"input": [2], "expected": 4}'])
def test_a_case_can_be_piped_in(folder, piped):
    folder.problem()
    folder.judge("add", "p", stdin=piped, status=0)
    assert stored(folder)[-1] == ({"n": 2}, 4)


def test_a_terminal_is_asked_for_each_value_until_it_fits(folder):
    folder.problem(WORDS, "solution = lambda s, xs: s * sum(xs)")
    terminal = folder.terminal("add", "p")
    terminal.answer(r"s \(str\)", "한\n")
    terminal.answer(r"xs \(list\[int\]\)", "['x']\n")
    terminal.answer(r"(?s)must be list.*xs \(", "[1, 2]\n")
    terminal.answer("expected", "\n")
    terminal.answer("name", "thrice\n")
    assert terminal.finish() == 0
    assert stored(folder) == [({"s": "한", "xs": [1, 2]}, "한한한")]


def test_adds_at_the_same_time_all_land(folder):
    folder.problem()
    adds = [folder.start("add", "p", "--input", [n], "--expected", n) for n in range(4)]
    assert [(add.communicate()[1], add.returncode) for add in adds] == [("", 0)] * 4
    assert sorted(expected for _, expected in stored(folder)) == [*range(4), 42]


def test_a_kill_in_mid_write_loses_nothing_and_blocks_nobody(folder):
    folder.problem()
    hook = "import os, time\nos.fsync = lambda fd: time.sleep(30)\n"
    folder.environment["PYTHONPATH"] = str(folder.write("hook/sitecustomize.py", hook).parent)
    add = folder.start("add", "p", "--input", "[1]", "--expected", "2")
    while not list(folder.path.rglob("*.tmp")):
        assert add.poll() is None
        time.sleep(0.02)
    add.kill()
    add.communicate()
    del folder.environment["PYTHONPATH"]
    assert folder.read("cases/p.yaml") == DOUBLE
    folder.judge("add", "p", "--input", "[2]", status=0)
    assert len(stored(folder)) == 2
