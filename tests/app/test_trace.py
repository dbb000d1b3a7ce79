"""Which input is traced, how the trace is shown, and the clue of a line."""

import pytest

from judge.app.exam import ExamRequest, start_exam
from judge.app.trace import trace
from judge.app.why import why
from judge.diagnose.clues.clue import ClueKind
from judge.messages import tracing as say
from judge.messages.exams import ExamHidesAnswers
from judge.report.trace_changes import change_text
from tests.toolchains import needing

SUM = {
    "params": {"xs": "list[int]"},
    "constraints": ["1 <= len(xs) <= 20", "0 <= xs[i] <= 20"],
    "level": 7,
    "cases": [
        {"name": "small", "input": [[1, 2]], "expected": 3},
        {"name": "seven", "input": [[7]], "expected": 7},
    ],
}
RIGHT = "def solution(xs):\n    return sum(xs)"
CRASHES = """
    def solution(xs):
        total = 0
        for x in xs:
            total += x + 0 // (x - 7)
        return total
    """


@pytest.fixture
def sums(folder):
    folder.problem(SUM, RIGHT)
    return folder


def test_the_smallest_failing_input_is_traced(sums):
    sums.write("practice/p.py", CRASHES)
    found = sums.json("trace", "p", status=0)
    assert (found["is_cut"], found["ending"], found["differs"]) == (False, "crashed", False)
    assert found["case"]["input"] == {"xs": [7]}
    assert [(each["line"], each["function"], each["variables"]) for each in found["steps"][1:]] == [
        (3, "solution", {"xs": "[7]", "total": "0"}),
        *[(4, "solution", {"xs": "[7]", "total": "0", "x": "7"})] * 2,
    ]


def test_with_no_failure_the_first_example_is_traced(sums):
    sums.write("practice/p.py", RIGHT)
    assert sums.call(trace, "p", None, None).plain.case.name == "small"
    assert sums.yielded(say.NothingFailsSoTracingAnExample)


def test_a_pattern_must_name_one_case(sums):
    with pytest.raises(say.TraceNeedsOneCase):
        sums.call(trace, "p", None, "s")


@pytest.mark.parametrize("suffix", [needing("cpp", "cpp"), needing("kotlin", "kt")])
def test_a_language_without_a_tracer_says_so(sums, suffix):
    with pytest.raises(say.LanguageCannotBeTraced):
        sums.call(trace, str(sums.write(f"p.{suffix}", "")), "p", None)


def test_a_long_table_shows_both_ends(sums):
    sums.write(
        "practice/p.py",
        "def solution(xs):\n    for i in range(9000):\n        j = -i\n    return 3",
    )
    lines = sums.judge("trace", "p", "-k", "small", status=0).stdout.splitlines()
    rows = [" ".join(line.split()) for line in lines]
    assert {"4 3 j = -i j = -1", "18000 3 j = -i j = -8999", "18003 4 return 3 returns 3"} < {*rows}
    assert len(rows) < 80
    assert "Of 18,003 steps, 10,000 are kept" in rows[-1]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("[1, 2]", "[1, 3]", "v = [1, 3]"),
        (str([[0] * 9] * 2), str([[0] * 9, [0] * 8 + [5]]), "v[1][8] = 5"),
        (str(["a, ]"] * 9), str(["a, ]"] * 9 + ["b"]), "v[9] = 'b'"),
        (str([*range(20)]), str([*range(1, 20)]), f"v = {[*range(1, 20)]}"),
    ],
)
def test_a_change_to_a_long_list_names_its_cell(old, new, said):
    assert change_text("v", old, new) == said


@pytest.mark.parametrize("command", ["submit", "why", "stress"])
def test_a_counter_example_that_crashes_has_its_variables(sums, command):
    sums.write("practice/p.py", CRASHES)
    assert sums.json(command, "p")["counterexample"]["variables"] == {"total": "0", "x": "7"}


def test_an_exam_gives_no_trace_and_no_variables(sums):
    path = sums.write("p.py", CRASHES)
    assert "x = 7" in sums.judge("run", path).stdout
    sums.call(start_exam, ExamRequest(seconds=3600, levels=(7,)))
    with pytest.raises(ExamHidesAnswers):
        sums.call(trace, str(path), None, "small")
    assert sums.cases(path)[1]["variables"] == {}


def line_clues(folder, suffix, source):
    report = folder.call(why, str(folder.write(f"p.{suffix}", source)), "p")
    assert report.diagnosis.counterexample
    return [each.text for each in report.diagnosis.clues if each.kind is ClueKind.LINE]


LOOPS = {
    "py": """
        def solution(xs):
            t = 0
            for x in xs:
                if {0}: t += {1}
                else: t += {2}
            return t
        """,
    "js": """
        function solution(xs) {{
            let t = 0
            for (const x of xs)
                if ({0}) t += {1}; else t += {2}
            return t }}
        """,
    "java": """
        class Solution {{ int solution(int[] xs) {{
            int t = 0;
            for (int x : xs)
                if ({0}) t += {1}; else t += {2};
            return t; }} }}
        """,
}
each_language = pytest.mark.parametrize(
    "suffix", ["py", needing("javascript", "js"), needing("java", "java")]
)


@each_language
@pytest.mark.sweep
def test_a_branch_that_only_failures_take_is_a_clue(sums, suffix):
    (clue,) = line_clues(sums, suffix, LOOPS[suffix].format("x == 13", "1", "x"))
    assert (type(clue), clue.line, clue.condition) == (say.FailuresMakeTrue, 4, "x == 13")
    assert (clue.failed, clue.passed) == (clue.failing, 0)


@each_language
@pytest.mark.sweep
def test_a_branch_that_nothing_takes_is_a_clue(sums, suffix):
    (clue,) = line_clues(sums, suffix, LOOPS[suffix].format("x < 0", "x", "1"))
    assert (type(clue), clue.line, clue.condition) == (say.NeverTrue, 4, "x < 0")


@pytest.mark.sweep
def test_guards_debugging_and_the_line_of_the_crash_are_no_clues(sums):
    source = """
        DEBUG = False
        def solution(xs):
            if not xs:
                return 0
            for x in xs:
                if DEBUG: x += 1
                if x < 0: print(x)
                if x > 1000: x = 0
                if x == 13: xs[99]
            return sum(xs)
        if __name__ == "__main__":
            solution([1])
        """
    assert line_clues(sums, "py", source) == []
