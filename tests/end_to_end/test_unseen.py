"""A problem that the library lacks: from a possible counter-example to hidden tests."""

import shlex

import pytest

from judge.kinds.registry import problem_from
from judge.problems.document import Document
from judge.problems.rule_writer import with_constraint

PROBLEM = """\
    params: {xs: "list[int]"}
    constraints:
      - 1 <= len(xs) <= 2000
      - 1 <= xs[i] <= 9000
      # not understood: 등번호는 저마다 따로입니다.
    cases:
      - {name: example 1, input: [[5, 2, 9]], expected: 3}
      - {name: example 2, input: [[4]], expected: 1}
    """
COUNTS, COUNTS_DIFFERENT = "solution = len\n", "solution = lambda xs: len(set(xs))\n"


@pytest.mark.sweep
def test_a_possible_counterexample_leads_to_the_missing_rule_and_to_hidden_tests(folder):
    folder.problem(PROBLEM, None)
    path, other = folder.write("practice/p.py", COUNTS), folder.write("o.py", COUNTS_DIFFERENT)
    search = ("stress", "p", "--against", other, "--seed", 1, "--tries", 60)
    found = folder.json(*search, status=1)["counterexample"]
    assert (found["certain"], found["unchecked"]) == (False, ["등번호는 저마다 따로입니다."])
    said = folder.judge(*search).stdout
    assert "possible counter-example" in said
    assert "1. 등번호는" in said
    folder.judge("rule", *shlex.split(said.partition("judge rule")[2].splitlines()[0]), status=0)
    assert "judge trust" in folder.judge(*search, status=0).stdout

    folder.judge("trust", other, "-p", "p", status=0)
    assert "has a reference already" in folder.judge("trust", path, status=2).stderr
    path.write_text("solution = lambda xs: min(len(xs), 3)")
    report = folder.json("submit", "p", status=0)
    assert (report["hidden_tests"], report["strict_counterexample"]["certain"]) == (0, False)
    folder.judge("rule", "p", "--covers", 1, status=0)
    found = folder.json("submit", "p", status=1)["counterexample"]
    assert (found["certain"], sorted(found["input"]["xs"])) == (True, [1, 2, 3, 4])


@pytest.mark.sweep
def test_with_nothing_to_compare_a_crash_at_the_largest_size_is_found(folder):
    folder.problem(PROBLEM, None)
    folder.write("practice/p.py", "solution = lambda xs: len(xs) // (len(xs) < 2000)")
    report = folder.json("stress", "p", "--seed", 1, "--tries", 500, status=1)
    found = report["counterexample"]
    assert (report["against"], found["verdict"], len(found["input"]["xs"])) == (None, "RE", 2000)


def test_with_nothing_to_compare_a_pass_proves_nothing_and_other_sides_are_offered(folder):
    folder.problem(PROBLEM, None)
    folder.write("practice/p.py", COUNTS)
    folder.write("practice/p_old.py", COUNTS_DIFFERENT)
    assert "practice/p_brute.py" in folder.judge("start", "p", "--brute", status=0).stdout
    said = folder.judge("stress", "p", "--tries", 20, status=2).stdout
    assert "no answer was checked" in said
    assert "--against practice/p_old.py" in said
    assert "p_brute.py" not in said  # It is still the starter.


def test_what_an_example_contradicts_is_neither_a_rule_nor_a_reference(folder):
    folder.problem(PROBLEM, None)
    before, wrong = folder.read("cases/p.yaml"), folder.write("practice/p.py", "solution = sum")
    assert "`example 1` breaks" in folder.judge("rule", "p", "sorted(xs)", status=2).stderr
    assert "ys" in folder.judge("rule", "p", "-1 < ys", status=2).stderr
    assert "it fails `example 1`" in folder.judge("trust", wrong, status=2).stderr
    assert (folder.read("cases/p.yaml"), (folder.path / "solutions").exists()) == (before, False)


@pytest.mark.parametrize(
    "layout",
    [
        "params: {n: int}\ncases: []",
        "params: {n: int}\r\nconstraints:\r\n- n > 0 # c\r\nguesses:\r\n- n < 9\r\ncases: []\r\n",
        "params: {n: int}\ncases: []\nconstraints:\n  - >\n    n > 0",
        "params: {n: int}\nconstraints:\n  # none\ncases: []",
        "params: {n: int}\nconstraints: [n > 0]\ncases: []",
        '{"params": {"n": "int"}, "constraints": [], "cases": []}',
        '{"params": {"n": "int"}, "cases": []}',
    ],
)
def test_a_rule_joins_a_file_of_any_layout(layout, tmp_path):
    before = Document(layout, tmp_path / "p.yaml")
    after = problem_from(Document(with_constraint(before, "n < 9", "utf-8"), before.path))
    texts = [[each.text.strip() for each in p.constraints] for p in (problem_from(before), after)]
    assert (texts[1], after.guesses or []) == ([*texts[0], "n < 9"], [])
