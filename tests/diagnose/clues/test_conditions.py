"""The clues that need only inputs and answers: a condition, a contrast and a known mistake."""

import re

import pytest

from judge.app.exam import ExamRequest, start_exam
from judge.app.why import why
from judge.diagnose.clues.clue import ClueKind
from judge.diagnose.clues.value_statements import value_statements
from judge.messages.exams import ExamHidesAnswers
from tests.folder import ROOT
from tests.largest import LARGEST, RIGHT, WRONG
from tests.sql import rentals
from tests.toolchains import needing

DISTANCE = {
    "params": {"n": "int", "m": "int"},
    "constraints": ["1 <= n <= 1000", "1 <= m <= 1000"],
    "cases": [{"input": [5, 3], "expected": 2}],
}
ONE_COST_FOR_A_CELL = """
def solution(board):
    last, cheapest, pending = len(board) - 1, {(0, 0): 0}, [(0, 0, 0, 0, 0)]
    while pending:
        row, column, down, right, paid = pending.pop(0)
        for dy, dx in (0, 1), (1, 0), (0, -1), (-1, 0):
            cell, cost = (row + dy, column + dx), paid + 100
            cost += 500 * ((down, right) not in ((0, 0), (dy, dx)))
            is_open = min(cell) >= 0 and max(cell) <= last and not board[cell[0]][cell[1]]
            if is_open and cost <= cheapest.get(cell, cost):
                cheapest[cell] = cost
                pending.append((*cell, dy, dx, cost))
    return cheapest[last, last]
"""


def clues(folder, source, kind, name="p", suffix="py"):
    folder.write(f"practice/{name}.{suffix}", source)
    found = folder.call(why, name, None).diagnosis.clues
    return [each for each in found if each.kind is kind]


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        ("py", "solution = lambda n, m: n - m"),
        needing("javascript", "js", "const solution = (n, m) => n - m;"),
        needing("java", "java", "class Solution { int solution(int n, int m) { return n - m; } }"),
        needing("cpp", "cpp", "int solution(int n, int m) { return n - m; }"),
    ],
)
@pytest.mark.sweep
def test_a_condition_compares_two_parameters_in_any_language(folder, suffix, source):
    folder.problem(DISTANCE, "solution = lambda n, m: abs(n - m)")
    (clue,) = clues(folder, source, ClueKind.CONDITION, suffix=suffix)
    assert re.fullmatch(
        r"It fails only when `n` < `m`: on all [\d,]+ such inputs, and on none of [\d,]+ others.",
        str(clue.text),
    )


@pytest.mark.sweep
def test_a_condition_may_be_about_the_right_answer(folder):
    folder.problem(LARGEST, RIGHT)
    (clue,) = clues(folder, WRONG, ClueKind.CONDITION)
    assert "when the right answer < 0:" in str(clue.text)


@pytest.mark.parametrize(
    "fails",
    ["hash((*xs, 7)) % 5 == 0", "len(xs) > 4", "max(xs) < 0 or len(xs) == 4"],
    ids=["at random", "for size alone", "for two reasons"],
)
def test_there_is_no_condition_where_none_would_mean_anything(folder, fails):
    folder.problem(LARGEST, RIGHT)
    assert clues(folder, f"solution = lambda xs: max(xs) + ({fails})", ClueKind.CONDITION) == []


def test_a_failure_on_a_large_test_refutes_a_condition_of_the_small_ones(folder):
    folder.problem(LARGEST, RIGHT)
    source = "solution = lambda xs: max([0] + xs) + (len(xs) > 1000)"
    assert clues(folder, source, ClueKind.CONDITION) == []


@pytest.mark.parametrize("suffix", [needing("mysql", "sql")])
def test_a_query_gets_a_condition_a_contrast_and_the_rows_behind_its_wrong_row(folder, suffix):
    rentals.set_up(
        folder, rentals.RENTALS + "hidden: {accuracy: [{name: few, size: 3, count: 40}]}"
    )
    found = folder.json("why", "p", status=1)
    texts = {each["kind"]: each["text"] for each in found["clues"]}
    assert "when `RENTAL.END` contains NULL:" in texts["condition"]
    assert texts["contrast"].startswith("It passes once `RENTAL")
    assert re.search(r"RENTAL\n +CAR_ID +START +END\n\* .* NULL", found["explanation"])


def test_the_contrast_is_legal_passes_and_differs_in_one_place(folder):
    folder.problem(LARGEST, RIGHT)
    (clue,) = clues(folder, WRONG, ClueKind.CONTRAST)
    assert str(clue.text) == "It passes once `xs[0]` is changed from -1 to 0."
    assert (clue.contrast.passing.passed, clue.contrast.passing.case.arguments) == (True, [[0]])


@pytest.mark.sweep
def test_no_contrast_breaks_the_constraints(folder):
    rules = ["1 <= len(xs) <= 9", "-9 <= xs[i] <= 9", "xs[i] != 0"]
    folder.problem(LARGEST | {"constraints": rules}, RIGHT)
    (clue,) = clues(folder, WRONG, ClueKind.CONTRAST)
    assert clue.contrast.passing.case.arguments == [[1]]


def test_a_guessed_input_supports_no_condition_and_no_contrast(folder):
    folder.problem(
        {"constraints": ["1 <= len(arg1) <= 9"], "cases": [{"input": [[-5, 3]], "expected": 3}]},
        RIGHT,
    )
    folder.write("practice/p.py", WRONG)
    found = folder.json("why", "p", status=1)
    assert not found["counterexample"]["certain"]
    assert {"condition", "contrast"}.isdisjoint(each["kind"] for each in found["clues"])


@pytest.mark.sweep
def test_a_known_mistake_is_recognised_by_its_answers_and_not_by_some_of_them(folder):
    (clue,) = clues(folder, ONE_COST_FOR_A_CELL, ClueKind.MISTAKE, "race_track")
    assert "It keeps one cost for each cell" in str(clue.text)
    with_a_second_bug = ONE_COST_FOR_A_CELL.rstrip() + " + (last == 6)"
    assert clues(folder, with_a_second_bug, ClueKind.MISTAKE, "race_track") == []


def test_a_right_solution_gets_no_clue(folder):
    found = folder.json("why", ROOT / "solutions/carpet.py", "-p", "carpet", status=0)
    assert [found[key] for key in ("ok", "counterexample", "explanation", "clues")] == [
        *(True, None, None, [])
    ]


@pytest.mark.sweep
def test_why_speaks_the_learners_language_and_changes_nothing(folder):
    folder.problem(LARGEST, RIGHT)
    path = folder.write("practice/p.py", WRONG)
    folder.environment["JUDGE_LANG"] = "ko"
    assert "다음 조건일 때만" in folder.json("why", "p", status=1)["clues"][0]["text"]
    said = folder.judge("why", "p", status=1).stdout
    assert said.index("반례") < said.index("실패하는 조건") < said.index("가장 가까운 입력")
    assert (path.read_text(), folder.json("history")["submissions"]) == (WRONG, [])


@pytest.mark.sweep
def test_a_submission_shows_one_gentle_clue_and_a_blind_one_none(folder):
    folder.problem(LARGEST, RIGHT)
    folder.write("practice/p.py", WRONG)
    assert [each["kind"] for each in folder.json("submit", "p")["clues"]] == ["condition"]
    assert "For more clues: judge why p" in folder.judge("submit", "p").stdout
    assert folder.json("submit", "p", "--blind")["clues"] == []


def test_an_exam_gives_no_clue(folder):
    folder.problem(LARGEST, RIGHT)
    folder.call(start_exam, ExamRequest(problems=["p"], seconds=600))
    with pytest.raises(ExamHidesAnswers):
        folder.call(why, "p", None)


def test_a_generator_that_fails_at_an_untested_size_does_not_stop_the_explanation(folder):
    folder.problem(
        LARGEST | {"hidden": {"accuracy": [{"name": "few", "size": 4, "count": 30}]}}, RIGHT
    )
    generator = "def generate(draw):\n    assert draw.size < 8\n    return [[draw.int(-9, 9)]]"
    folder.write("cases/p.py", generator)
    folder.write("practice/p.py", WRONG)
    assert folder.json("submit", "p", status=1)["counterexample"]["input"] == {"xs": [-1]}


def test_statements_about_digits_hold_of_negative_numbers_as_they_read():
    problem = rentals.problem_of("params: {n: int}\ncases: [{input: [-91], expected: 1}]")
    (case,) = problem.cases
    statements = {str(each.text): each for each in value_statements(problem, case)}
    has_zero = statements["`n` has a 0 among its digits"]
    assert [has_zero.holds(case._replace(arguments=[n])) for n in (-91, -90)] == [False, True]
