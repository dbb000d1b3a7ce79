import shlex

import pytest

from tests.processes import SPIN

LARGEST = {
    "params": {"xs": "list[int]"},
    "constraints": ["1 <= len(xs) <= 5000", "-1000 <= xs[i] <= 1000"],
    "cases": [{"input": [[1, 3]], "expected": 3}],
}
RIGHT = "solution = lambda xs: max(xs)"
WRONG = "solution = lambda xs: max([0] + xs)"
FLAGS = ("--seed", 1, "--tries", 300)


@pytest.fixture
def largest(folder):
    folder.problem(LARGEST, RIGHT)
    return folder


def stress(folder, source, *flags, **options):
    folder.write("practice/p.py", source)
    return folder.json("stress", "p", *FLAGS, *flags, **options)


def test_a_counterexample_is_shown_with_a_command_that_finds_it_again(largest):
    largest.write("my try.py", WRONG)
    said = largest.judge("stress", "my try.py", "-p", "p", status=1).stdout
    assert "  xs        [-1]\n  expected  -1\n  actual    0\n" in said
    command = said.partition("To see it again: judge ")[2].splitlines()[0]
    assert largest.judge(*shlex.split(command), status=1).stdout == said


def test_save_adds_it_as_a_case_that_run_then_fails(largest):
    found = stress(largest, WRONG, "--save", status=1)["counterexample"]
    assert (found["input"], found["expected"], found["actual"]) == ({"xs": [-1]}, -1, 0)
    assert largest.verdicts("practice/p.py") == ["AC", "WA"]


def test_shrinking_keeps_the_kind_of_failure(largest):
    source = """
        def solution(xs):
            if len(xs) > 2 and not xs[0] == xs[1] == xs[2] == 0:
                return xs[len(xs)]
            return {}[0] if xs == [0, 0, 0] else max(xs)
        """
    found = stress(largest, source, status=1)["counterexample"]
    assert "IndexError" in found["message"]
    assert sorted(found["input"]["xs"]) == [0, 0, 1]


def test_an_endless_loop_is_shrunk_and_confirmed_at_the_real_limit(largest):
    source = f"def solution(xs):\n    if len(xs) > 1: {SPIN}\n    return xs[0]"
    found = stress(largest, source, "--time-limit", 0.7, status=1)["counterexample"]
    assert (found["verdict"], found["input"]) == ("TLE", {"xs": [0, 0]})
    assert "0.7 s" in found["message"]


def test_a_slow_but_sound_solution_is_not_blamed(largest):
    largest.write("practice/p.py", "import time\nsolution = lambda xs: time.sleep(0.6) or max(xs)")
    assert largest.json("stress", "p", "--tries", 2, status=0)["counterexample"] is None


def test_nothing_found_says_what_was_tried(largest):
    said = largest.judge("stress", "p", *FLAGS, status=0).stdout
    assert "Tried 300 inputs of size 1 to 5,000" in said


def test_a_tiny_space_is_exhausted(folder):
    folder.problem({"constraints": ["1 <= n <= 9"], "cases": [{"input": {"n": 1}, "expected": 2}]})
    assert "9 inputs of size 1 to 9. That is every" in folder.judge("stress", "p", status=0).stdout


@pytest.mark.parametrize(
    "trusted", ["solution = lambda xs: max(xs[1], xs[0])", "solution = min", "solution = ("]
)
def test_a_failing_trusted_side_is_blamed_instead(largest, trusted):
    largest.write("friend.py", trusted)
    assert stress(largest, RIGHT, "--against", "friend.py", status=3)["counterexample"] is None
    said = largest.judge("stress", "p", "--against", "friend.py", *FLAGS).stdout
    assert "the trusted solution, friend.py, failed" in said


def test_a_brute_force_is_spared_the_inputs_that_it_cannot_finish(largest):
    largest.write(
        "brute.py", f"def solution(xs):\n    if len(xs) > 500: {SPIN}\n    return max(xs)"
    )
    found = stress(largest, RIGHT, "--against", "brute.py", status=0)
    assert (found["tried"], found["skipped"] > 0) == (300, True)


def test_guessed_constraints_are_called_a_guess(folder):
    folder.problem({"cases": [{"input": {"xs": [-1, 3]}, "expected": 3}]}, RIGHT)
    folder.write("practice/p.py", WRONG)
    said = folder.judge("stress", "p", *FLAGS, status=1).stdout
    assert "a guess" in said
    assert "- -100 <= xs[i] <= 100" in said


def test_a_check_accepts_any_right_answer(folder):
    folder.problem(
        LARGEST | {"cases": [{"input": [[3, 3]], "expected": 0}]},
        "solution = lambda xs: xs.index(max(xs))",
    )
    folder.write(
        "cases/p.py", "check = lambda at, theirs, xs: xs[at] == xs[theirs] or 'not a peak'"
    )
    last = "solution = lambda xs: len(xs) - 1 - xs[::-1].index(max(xs))"
    stress(folder, last, status=0)
    assert folder.verdicts("practice/p.py") == ["AC"]
    assert stress(folder, "solution = lambda xs: 0")["counterexample"]["message"] == "not a peak"
    assert stress(folder, "solution = lambda xs: 'a'")["counterexample"]["verdict"] == "WA"


@pytest.mark.parametrize(
    ("hooks", "words"),
    [
        ("def generate(draw):\n    print('noise')\n    return 1 / 0", "ZeroDivisionError"),
        ("generate = lambda draw: {'xs': []}", "breaks `1 <= len(xs) <= 5000`"),
        ("generate = lambda draw: {'xs': ['a']}", "must be list[int]"),
        ("def validate(xs): exit(1)", "SystemExit"),
        ("def generate(:", "SyntaxError"),
    ],
)
def test_a_broken_generator_is_the_problems_fault(largest, hooks, words):
    largest.write("cases/p.py", hooks)
    (error,) = stress(largest, RIGHT, status=3)["errors"]
    assert (error["file"], words in error["cause"]) == ("cases/p.py", True)
    assert words in largest.judge("check", status=2).stderr


def test_a_broken_check_is_the_judges_error(largest):
    largest.write("cases/p.py", "def check(actual, expected, xs):\n    return xs[9]")
    (case,) = largest.cases(status=3)
    assert (case["verdict"], "p.py, line 2" in case["message"]) == ("JE", True)


def test_a_generator_can_finish_what_the_constraints_began(largest):
    largest.write("cases/p.py", "generate = lambda draw: [[abs(x) for x in draw.input()['xs']]]")
    stress(largest, WRONG, status=0)
