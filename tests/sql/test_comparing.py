"""When rows are right, and what is said and marked when they are not."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.kinds.registry import kind_of
from judge.kinds.rows import compare_rows
from judge.messages.columns import width
from judge.messages.wording import ENGLISH
from judge.problems.schema import Schema, Selected
from judge.report.grids import draw_grid
from tests.sql.rentals import problem_of


def said(expected, actual, order=(0, 1)):
    found = compare_rows(Schema((), ("A", "B"), order), expected, actual, len([*actual, "AB"][0]))
    return found and str(found.reason)


@pytest.mark.parametrize(
    ("expected", "actual"),
    [(4.5, "4.50"), (9, "09"), (172900, 172900.00000000003), ("5", 5), (None, None), (30, 30.0)],
)
def test_cells_that_stand_for_the_same_are_equal(expected, actual):
    assert said([["x", expected]], [["x", actual]]) is None


@pytest.mark.parametrize(
    ("expected", "actual", "reason"),
    [
        (None, "NULL", "B differs"),
        (0, None, "B differs"),
        ("", None, "B differs"),
        (3, 4, "B differs"),
        (10**15 + 1, 10**15, "B differs"),
        (4.5, 4.67, "B differs"),
        ("2022-01-01", "2022-01-02", "B differs"),
        ("B+", "B", "B differs"),
        ("1.5km", "15km", "B differs"),
        (22.7, 22.6667, "perhaps only the rounding"),
        (22.7, 22.6, "perhaps only the rounding"),
        (93727, 93727.2727, "perhaps only the rounding"),
        ("00035", 35, "only a format"),
        (1000, "1,000", "only a format"),
        ("2022-01-01", "2022-01-01 00:00:00", "only a format"),
        ("010-1234", "0101234", "only a format"),
        ("No name", "No Name", "only a format"),
    ],
)
def test_a_differing_cell_is_named_for_how_it_differs(expected, actual, reason):
    assert said([["x", expected]], [["x", actual]]).startswith(reason)


def test_order_counts_only_as_far_as_it_is_stated():
    rows = [["a", 2], ["A", 1], ["b", 1]]
    assert said(rows, [rows[1], rows[0], rows[2]], order=(0,)) is None
    assert said(rows, rows[::-1], order=()) is None
    assert "order of the rows differs, first at row 2" in said(rows, [rows[0], *rows[:0:-1]])


def test_rows_are_paired_by_likeness_wherever_they_stand():
    assert said([["a", 1], ["b", 2]], [["b", 7], ["a", 8]]).startswith("B differs")


def test_a_format_is_not_called_the_only_difference_if_the_order_differs_too():
    expected = [["a", "010-1"], ["b", "010-2"]]
    assert said(expected, [["a", "0101"], ["b", "0102"]]).startswith("only a format")
    assert said(expected, [["b", "0102"], ["a", "0101"]]).startswith("B differs")


def test_columns_are_counted_and_placed():
    assert said([], [[1]]) == "expected 2 columns (A, B), got 1"
    assert "order of the columns" in said([["a", 1], ["b", 2]], [[1, "a"], [2, "b"]])


ROWS = st.lists(st.lists(st.sampled_from([None, 1, 2, 2.5]), min_size=2, max_size=2), max_size=5)


@given(ROWS, ROWS, st.sampled_from([(), (0,), (1, 0)]))
def test_rows_are_right_if_they_are_the_same_and_in_the_stated_order(expected, actual, order):
    def keys(rows):
        return [[row[at] for at in order] for row in rows]

    for rows in (actual, expected[::-1]):
        is_right = sorted(expected, key=str) == sorted(rows, key=str) and keys(expected) == keys(
            rows
        )
        assert (said(expected, rows, order) is None) == is_right


def test_missing_extra_and_differing_rows_are_marked():
    problem, expected = problem_of(), [[1, 5], [2, 4], [3, 3]]
    kind, actual = kind_of(problem), Selected(["a", "b"], [[1, 5], [2, 9], [7, 8]])
    difference = kind.difference(problem, expected, actual)
    assert str(difference.expected.reason) == "1 row is missing, 1 row is extra, 1 row differs"
    grids = (
        kind.shown_expected(problem, expected, difference),
        kind.shown_actual(actual, difference),
    )
    assert [draw_grid(grid, 80, ENGLISH)[2:] for grid in grids] == [
        ["1  | 5", "2  | 4        < differs", "3  | 3        < missing row"],
        ["1 | 5", "2 | 9  < differs", "7 | 8  < extra row"],
    ]


def test_a_wide_table_goes_on_below_and_stays_text():
    grid = kind_of(problem_of()).shown_actual(Selected(["가"] * 9, [["나다라\x1b[2J\n"] * 9]), None)
    lines = draw_grid(grid, 40, ENGLISH)
    assert max(map(width, lines)) <= 40
    assert "".join(lines).count("나다라\\x1b[2J\\n") == 9
