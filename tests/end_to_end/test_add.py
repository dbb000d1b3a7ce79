import json
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.kinds.registry import problem_from
from judge.problems.document import Document
from judge.problems.model import NewCase
from judge.problems.writer import with_case
from tests.folder import DOUBLE, ROOT
from tests.strategies import typed_values

NEW = "- input: {n: 2}\n  expected: 4\n"
WORDS = "params:\n  s: str\n  xs: list[int]\nreturns: str\ncases: []\n"


def stored(folder, name="p"):
    return [(case["input"], case["expected"]) for case in folder.json("show", name)["cases"]]


def indented(text, margin):
    return "".join(margin + line for line in text.splitlines(keepends=True))


@pytest.mark.parametrize(
    ("before", "margin", "after"),
    [
        ("# top\ncases:\n  - input: {n: 1}  # why\n    expected: 2\n", "  ", ""),
        ("cases:\n- input: {n: 1}\n  expected: 2\n  # under it\n", "", "\n# about id\nid: 7\n"),
        ("cases:\n    -   {input: {n: 1}, expected: 2}\n", "    ", "...\n"),
        ("params: {n: int}\ncases:  # none yet\n", "  ", "id: 7\n"),
        ("cases:\n- input: &a {n: 1}\n  expected: 2\n- expected: 2\n  input: *a\n", "", "id: 7"),
    ],
)
def test_only_the_new_lines_change(folder, before, margin, after):
    folder.problem((before + after).encode())
    folder.judge("add", "p", "--input", "[2]", "--expected", "4", status=0)
    assert folder.read("cases/p.yaml") == before + indented(NEW, margin) + after


@pytest.mark.parametrize(
    "text",
    [
        "cases: []",
        "cases:",
        "cases: [{input: {n: 1}, expected: 2},]  # flow\n",
        '{"cases": []}',
        json.dumps({"cases": [{"input": {"n": 1}, "expected": 2}]}, indent=2),
        "cases:\n  - input: {n: 1}\n    expected: 2",
        "cases:\n  - input: {n: 1}\n    expected: 2\n    name: |\n      text\n\n",
    ],
)
def test_any_layout_takes_a_case(folder, text):
    folder.problem(text)
    before = stored(folder)
    folder.judge("add", "p", "--input", '{"n": 2}', "--expected", "4", status=0)
    assert stored(folder) == [*before, ({"n": 2}, 4)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_encoding_newlines_permissions_and_links_are_kept(folder, encoding):
    old = ("# 한글\n" + WORDS.replace(" []", "")).replace("\n", "\r\n").encode(encoding)
    real = folder.write("real.yaml", old)
    real.chmod(0o640)
    (folder.path / "cases").mkdir()
    (folder.path / "cases/p.yml").symlink_to(real)
    folder.judge("add", "p", "--input", '["가😀", []]', "--expected", "나", status=0)
    assert real.read_bytes().startswith(old)
    assert real.read_bytes().decode(encoding).endswith('expected: "나"\r\n')
    assert real.stat().st_mode & 0o777 == 0o640
    assert stored(folder) == [({"s": "가😀", "xs": []}, "나")]


@given(
    typed_values(), typed_values(), st.text(st.characters(exclude_categories=["Cs"]), max_size=9)
)
def test_whatever_is_written_reads_back_the_same(argument, expected, name):
    new = NewCase(name.strip(), {"x": argument}, expected)
    text = with_case(Document("cases: []\n", Path("p.yaml")), new, "utf-8")
    (case,) = problem_from(Document(text, Path("p.yaml"))).cases
    assert repr(case[:3]) == repr((name.strip() or "case 1", [argument], expected))


def test_without_expected_it_asks_the_reference_and_says_so(folder):
    folder.problem()
    said = folder.judge("add", "p", "--input", "[4]", "--name", "four: 4", status=0).stdout
    assert "reference, solutions/p.py, returns 8" in said
    last = folder.json("show", "p")["cases"][-1]
    assert last == {"name": "four: 4", "input": {"n": 4}, "expected": 8}


@pytest.mark.parametrize(
    ("solution", "words"),
    [(None, "--expected"), ("solution = lambda n: 1 / 0", "ZeroDiv"), ("solution = print", "null")],
)
def test_with_no_answer_from_a_reference_nothing_is_added(folder, solution, words):
    folder.problem(solution=solution)
    assert words in folder.judge("add", "p", "--input", "[4]", status=2).stderr
    assert folder.read("cases/p.yaml") == DOUBLE


@pytest.mark.parametrize(
    ("given", "expected", "words"),
    [
        ("[1, [1]]", "a", "`s` must be str"),
        ('["a", [true]]', "a", "`xs` must be list[int]"),
        ('["a", [1.5]]', "a", "`xs` must be list[int]"),
        ('["a", [NaN]]', "a", "not a number"),
        ('["a", [1,000]]', "a", "not JSON"),
        ('["a", null]', "a", "must be list[int]"),
        ('["a"]', "a", "1 value(s) for 2"),
        ('{"s": "a", "xss": []}', "a", "Did you mean `xs`?"),
        ('{"s": "a", "s": "b", "xs": []}', "a", "repeated"),
        ("[" * 5000, "a", "nested"),
        ('["a", []]', "5", "must be str"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_value_is_refused_and_nothing_changes(folder, given, expected, words):
    folder.problem(WORDS)
    said = folder.judge("add", "p", "--input", given, "--expected", expected, status=2).stderr
    assert words in said
    assert folder.read("cases/p.yaml") == WORDS


def test_an_input_outside_the_constraints_is_refused_unless_forced(folder):
    folder.problem("constraints:\n  - 1 <= n <= 100\n" + DOUBLE)
    said = folder.judge("add", "p", "--input", "[101]", status=2).stderr
    assert "cases/p.yaml:2: the input breaks `1 <= n <= 100`" in said
    folder.judge("add", "p", "--input", "[101]", "--force", status=0)
    assert stored(folder)[-1] == ({"n": 101}, 202)
    folder.judge("check", status=0)
    folder.problem(folder.read("cases/p.yaml").replace("forced: true", ""))
    assert "`case 2` breaks `1 <= n <= 100`" in folder.judge("check", status=2).stderr


def test_a_problems_own_validate_is_asked_and_travels_with_its_copy(folder):
    folder.judge("add", "1836", "--input", '[1, 2, ["BB"]]', status=0)
    assert (
        "exactly two" in folder.judge("add", "1836", "--input", '[1, 2, ["AB"]]', status=2).stderr
    )


def test_a_duplicate_is_noticed_and_a_contradiction_refused(folder):
    folder.problem()
    assert "duplicate of `case 1`" in folder.judge("add", "p", "--input", "[21]", status=0).stdout
    said = folder.judge("add", "p", "--input", "[21]", "--expected", "0", status=2).stderr
    assert "cases/p.yaml:3" in said
    assert folder.read("cases/p.yaml") == DOUBLE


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


def test_a_library_problem_is_copied_before_it_is_changed(folder):
    original = (ROOT / "cases/light_path_cycles.yaml").read_text("utf-8")
    assert "Copied" in folder.judge("add", "86052", "--input", '[["R"]]', status=0).stdout
    added = '  - input: {grid: ["R"]}\n    expected: [4]\n'
    assert folder.read("cases/light_path_cycles.yaml") == original.replace(
        "hidden:", added + "hidden:"
    )
    assert (ROOT / "cases/light_path_cycles.yaml").read_text("utf-8") == original
    assert folder.verdicts() == ["AC"] * (original.count("  - name:") + 1)


def test_adds_at_the_same_time_all_land(folder):
    folder.problem()
    adds = [folder.start("add", "p", "--input", [n], "--expected", n) for n in range(8)]
    assert [(add.communicate()[1], add.returncode) for add in adds] == [("", 0)] * 8
    assert sorted(expected for _, expected in stored(folder)) == [*range(8), 42]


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
