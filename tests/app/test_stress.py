import pytest

from judge.app.check import check
from judge.app.status import Status
from judge.app.stress import StressRequest, stress
from judge.kinds.registry import read_problem
from judge.messages import diagnosing as say
from judge.messages.errors import ProblemError
from judge.messages.wording import ENGLISH
from judge.report.documents.diagnosing import stress_document
from tests.largest import LARGEST, RIGHT, WRONG
from tests.processes import SPIN

GUESSED = {"cases": [{"input": {"xs": [-1, 3]}, "expected": 3}]}


@pytest.fixture
def largest(folder):
    folder.problem(LARGEST, RIGHT)
    return folder


def stressed(folder, source, against=None, **request):
    folder.write("practice/p.py", source)
    request = {
        "seed": 1,
        "tries": 60,
        "against": against and folder.write("friend.py", against),
    } | request
    return folder.call(stress, StressRequest(target="p", **request))


def found_by(folder, source, **request):
    return stress_document(stressed(folder, source, **request), ENGLISH)["counterexample"]


def test_save_adds_the_counterexample_as_a_case(largest):
    found = found_by(largest, WRONG, saves=True)
    assert (found["input"], found["expected"], found["actual"]) == ({"xs": [-1]}, -1, 0)
    assert found["certain"]
    added = read_problem(largest.path / "cases/p.yaml").cases[-1]
    assert added[:3] == ("counter-example 1", [[-1]], -1)


def test_shrinking_keeps_the_kind_of_failure(largest):
    source = """
        def solution(xs):
            if len(xs) > 2 and not xs[0] == xs[1] == xs[2] == 0:
                return xs[len(xs)]
            return {}[0] if xs == [0, 0, 0] else max(xs)
        """
    found = found_by(largest, source)
    assert "IndexError" in found["message"]
    assert sorted(found["input"]["xs"]) == [0, 0, 1]


@pytest.mark.sweep
def test_an_endless_loop_is_shrunk_and_confirmed_at_the_real_limit(largest):
    source = f"def solution(xs):\n    if len(xs) > 1: {SPIN}\n    return xs[0]"
    found = found_by(largest, source, time_limit=0.7)
    assert (found["verdict"], found["input"]) == ("TLE", {"xs": [0, 0]})
    assert "0.7 s" in found["message"]


@pytest.mark.sweep
def test_a_slow_but_sound_solution_is_not_blamed(largest):
    source = "import time\nsolution = lambda xs: time.sleep(0.6) or max(xs)"
    assert stressed(largest, source, tries=1).status is Status.PASSED


def test_nothing_found_says_how_many_were_compared(largest):
    findings = stressed(largest, RIGHT).findings
    assert (len(findings.sizes), min(findings.sizes), max(findings.sizes)) == (60, 1, 2000)
    assert findings.is_conclusive


def test_a_tiny_space_that_is_stated_is_exhausted(folder):
    folder.problem({"constraints": ["1 <= n <= 9"], "cases": [{"input": {"n": 1}, "expected": 2}]})
    findings = stressed(folder, "solution = lambda n: n + n").findings
    assert (sorted(findings.sizes), findings.is_exhausted, findings.why_inconclusive) == (
        [*range(1, 10)],
        True,
        None,
    )


@pytest.mark.parametrize(
    ("problem", "hooks", "trusted", "reason"),
    [
        (GUESSED, "", "solution = lambda xs: {-1: 3}[xs[0] + len(xs) - 2]", say.MostlyUnanswered),
        (GUESSED, "", "solution = lambda xs: 3 if xs == [-1, 3] else None", say.MostlyUnanswered),
        (LARGEST, "generate = lambda draw: [[draw.int(1, 2)]]", RIGHT, say.HardlyVaried),
        (
            LARGEST | {"cases": [*LARGEST["cases"], {"input": [[0]], "expected": 0}]},
            "generate = lambda draw: [[1000, draw.int(1, 999)]]",
            RIGHT,
            say.AlwaysOneAnswer,
        ),
    ],
)
def test_a_search_that_proves_nothing_is_inconclusive(folder, problem, hooks, trusted, reason):
    folder.problem(problem, trusted)
    folder.write("cases/p.py", hooks)
    report = stressed(folder, "solution = lambda xs: 3" if problem is GUESSED else RIGHT)
    document = stress_document(report, ENGLISH)
    assert (type(report.findings.why_inconclusive), report.status) == (reason, 2)
    assert (document["ok"], document["conclusive"], document["counterexample"]) == (
        False,
        False,
        None,
    )


def test_a_budget_spent_on_a_few_inputs_is_inconclusive(largest):
    source = "import time\nsolution = lambda xs: time.sleep(0.05) or max(xs)"
    assert stressed(largest, source, seconds=1e-6).findings.why_inconclusive == say.TooFewCompared()


@pytest.mark.parametrize(
    "trusted", ["solution = lambda xs: max(xs[1], xs[0])", "solution = min", "solution = ("]
)
def test_a_failing_trusted_side_is_blamed_instead(largest, trusted):
    report = stressed(largest, RIGHT, against=trusted)
    assert (report.status, report.findings.counterexample) == (Status.JUDGE_FAILED, None)
    assert report.findings.trusted_failure.run.solution.path.name == "friend.py"


def test_a_brute_force_is_spared_the_inputs_that_it_cannot_finish(largest):
    brute = f"def solution(xs):\n    if len(xs) > 500: {SPIN}\n    return max(xs)"
    findings = stressed(largest, RIGHT, against=brute).findings
    assert (len(findings.sizes), findings.too_slow > 0, findings.is_conclusive) == (60, True, True)


def test_against_needs_no_toolchain_for_the_reference(folder, monkeypatch):
    monkeypatch.setenv("JUDGE_JAVAC", "no-such-javac")
    folder.problem(LARGEST, None)
    folder.write("solutions/p.java", "class Solution {}")
    assert stressed(folder, RIGHT, against=RIGHT, tries=3).status is Status.PASSED


def test_a_counterexample_from_a_guess_is_not_certain(folder):
    folder.problem(GUESSED, RIGHT)
    assert found_by(folder, WRONG)["certain"] is False


def test_a_check_accepts_any_right_answer(folder):
    folder.problem(
        LARGEST | {"cases": [{"input": [[3, 3]], "expected": 0}]},
        "solution = lambda xs: xs.index(max(xs))",
    )
    folder.write(
        "cases/p.py", "check = lambda at, theirs, xs: xs[at] == xs[theirs] or 'not a peak'"
    )
    assert found_by(folder, "solution = lambda xs: len(xs) - 1 - xs[::-1].index(max(xs))") is None
    assert found_by(folder, "solution = lambda xs: 0")["message"] == "not a peak"
    assert found_by(folder, "solution = lambda xs: 'a'")["verdict"] == "WA"


@pytest.mark.parametrize(
    ("hooks", "words"),
    [
        ("def generate(draw):\n    print('noise')\n    return 1 / 0", "ZeroDivisionError"),
        ("generate = lambda draw: {'xs': []}", "breaks `1 <= len(xs) <= 2000`"),
        ("generate = lambda draw: {'xs': ['a']}", "must be list[int]"),
        ("def validate(xs): exit(1)", "SystemExit"),
        ("def generate(:", "SyntaxError"),
    ],
)
def test_a_broken_generator_is_the_problems_fault(largest, hooks, words):
    largest.write("cases/p.py", hooks)
    with pytest.raises(ProblemError) as raised:
        stressed(largest, RIGHT)
    assert (raised.value.path.name, words in raised.value.cause) == ("p.py", True)
    assert words in largest.call(check, []).errors[0].cause


def test_a_generator_can_finish_what_the_constraints_began(largest):
    largest.write("cases/p.py", "generate = lambda draw: [[abs(x) for x in draw.input()['xs']]]")
    assert stressed(largest, WRONG).status is Status.PASSED
