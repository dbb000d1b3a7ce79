import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.kinds.kind import Grid
from judge.kinds.registry import kind_of, read_problem
from judge.messages.errors import InputError
from judge.messages.translation import wording_for
from judge.messages.typed_input import NotJson, RowsDiffer, ValueIsShortened
from judge.messages.wording import ENGLISH
from judge.problems.typed_input import typed_value
from judge.problems.types import parse_type
from judge.report.boards import Board
from judge.report.whole_values import whole_text
from tests.folder import ROOT

TABLE = {
    "style": "sql",
    "tables": {"T": {"A": "VARCHAR(20)", "B": {"type": "VARCHAR(20)", "nullable": True}}},
    "columns": ["A", "B"],
    "cases": [{"input": {"T": [["a", "b"]]}, "expected": [["a", "b"]]}],
}


@pytest.mark.parametrize(
    ("kind", "typed", "value"),
    [
        ("list[list[int]]", "1\t0\n0\t-1\n", [[1, 0], [0, -1]]),
        ("list[list[int]]", "[ 1, 10]\r\n[10,  1]", [[1, 10], [10, 1]]),
        ("list[list[int]]", "1 2\n3 4", [[1, 2], [3, 4]]),
        ("list[list[str]]", '"red"\t"a b"\n"x"\t"y"', [["red", "a b"], ["x", "y"]]),
        ("list[list[str]]", "P\tO\nO\tX\n\nX\tX\nP\tP", [["PO", "OX"], ["XX", "PP"]]),
        ("list[str]", ".\t#\n#\t.", [".#", "#."]),
        ("list[str]", "\t#\t \n#", [" # ", "#  "]),
        ("list[str]", '"..."\n".#."', ["...", ".#."]),
        ("list[str]", "...\n.#.", ["...", ".#."]),
        ("list[str]", "['a...', \"NULL\"]", ["a...", "NULL"]),
        ("list[int]", "[9007199254740993n, 2n]", [9007199254740993, 2]),
        ("list[bool]", "[True, false]", [True, False]),
        ("list[str]", "['', '007', 'a\" \"b']", ["", "007", 'a" "b']),
        ("list[float]", "[1e-05, 0.05, 10.]", [1e-05, 0.05, 10.0]),
        ("str", "10n", "10n"),
        ("str", "...", "..."),
        ("str", "1j", "1j"),
        ("str", "{{2},{2,1}}", "{{2},{2,1}}"),
        ("str", "{1,2}", "{1,2}"),
        ("str", '"a…"', "a…"),
    ],
)
def test_a_value_is_read_as_it_is_shown(kind, typed, value):
    assert typed_value(typed, parse_type(kind), "x") == value


@pytest.mark.parametrize(
    ("kind", "typed", "error"),
    [
        ("list[int]", "[1, 2, …]\nindex 0 to 59 of 100", ValueIsShortened),
        ("list[int]", ENGLISH.value([*range(99)], 40), ValueIsShortened),
        ("str", ENGLISH.value("a" * 99, 40), ValueIsShortened),
        ("str", '"' + "a" * 300 + '…"', ValueIsShortened),
        ("list[str]", ".\t#\n#\t.\na part of 99 × 99, from [0][0]", RowsDiffer),
        ("list[list[int]]", "1\t0\n0\t1\na part of 99 × 99, from [0][0]", RowsDiffer),
        ("list[str]", '["a",\n"b"', NotJson),
    ],
)
def test_a_part_of_a_value_is_never_taken_for_all_of_it(kind, typed, error):
    with pytest.raises(error):
        typed_value(typed, parse_type(kind), "x")


@pytest.mark.parametrize(
    ("kind", "typed"),
    [
        ("list[str]", '["a" "b"]'),
        ("list[str]", "['a',\n'b'\n'c']"),
        ("list[int]", "[1,000]"),
        ("list[float]", "[1,050.5]"),
    ],
)
def test_a_missing_or_extra_comma_is_refused_though_python_would_read_it(kind, typed):
    with pytest.raises(NotJson):
        typed_value(typed, parse_type(kind), "x")


@given(st.lists(st.text(), min_size=1))
def test_the_whole_text_of_a_value_reads_back(rows):
    for shown in (rows, Board(rows, {})):
        assert typed_value(whole_text(shown), parse_type("list[str]"), "x") == rows


@pytest.mark.parametrize(
    ("typed", "rows"),
    [
        ("'a, b', \"NULL\"", [["a, b", "NULL"]]),
        ("('it''s', NULL),\n('', 'x');", [["it's", None], ["", "x"]]),
        ("\"a|b\" | 'c'", [["a|b", "c"]]),
        ('A\tB\n"x"\tsay "hi"', [["x", 'say "hi"']]),
        ("[Sale] Chair\tit's", [["[Sale] Chair", "it's"]]),
        ('[["a", NULL], ["b", None]]', [["a", None], ["b", None]]),
        ("a,\n,b", [["a", None], [None, "b"]]),
    ],
)
def test_rows_are_read_with_or_without_quotes(folder, typed, rows):
    folder.problem(TABLE)
    problem = read_problem(folder.path / "cases/p.yaml")
    assert kind_of(problem).typed_argument(typed, "T", problem.signature) == rows
    assert kind_of(problem).answer_as_shown(typed, problem.signature) == rows


def test_every_cell_reads_back_as_the_page_shows_it(folder):
    folder.problem(TABLE)
    problem = read_problem(folder.path / "cases/p.yaml")
    rows = [[cell, None] for cell in ("", "NULL", " a", '"a"', "'a'", "a\tb", "a\nb", "a\\b", '"')]
    typed = whole_text(Grid(["A", "B"], rows))
    assert kind_of(problem).typed_argument(typed, "T", problem.signature) == rows


def test_a_programs_output_keeps_its_quotes(folder):
    folder.problem({"style": "stdio", "cases": [{"input": "a", "expected": "b"}]})
    problem = read_problem(folder.path / "cases/p.yaml")
    assert kind_of(problem).answer_as_shown('"hi"', problem.signature) == '"hi"'


def test_a_page_names_the_box_and_the_terminal_keeps_its_advice():
    problem = read_problem(ROOT / "cases/word_chain.yaml")
    with pytest.raises(InputError) as caught:
        kind_of(problem).answer_as_shown("[1, 2", problem.signature)
    page = wording_for("ko", is_page=True)
    said = page.say(caught.value) + page.remedy(caught.value)
    assert "기댓값" in said
    assert "JSON" not in said
    assert "command line" in caught.value.remedy
