"""A row that sums up a table is no example, and an example is never taken for one."""

import pytest

from judge.importing.examples import find_examples
from judge.importing.pages import read_pasted
from judge.messages import importing as say

NAMES = "who,n,result;Kim,10,1;Lee,25,4;"


def read(table):
    """Reads a table written with commas and semicolons. Gives its results and its warnings."""
    text = table if "|" in table else table.replace(",", "\t")
    examples = find_examples(read_pasted(text.replace(";", "\n").replace("_", ",")))
    return [row[-1] for row in examples.rows], [type(each) for each in examples.warnings]


@pytest.mark.parametrize(
    "table",
    [
        *(f"{NAMES}{label},35,5" for label in ("Total", "SUM:", "합계", "합 계", "계", "총계")),
        NAMES + "평균,17.5,2.5",
        NAMES + "Average,18,3",
        NAMES + "Total,,5",
        NAMES + "Total,-,5",
        "who,n,result;Total,35,5;Kim,10,1;Lee,25,4",
        "who,result;kim,1;lee,4;Total,5",
        "a,b,result;7,1_000,1;8,2_000,4;합계,3_000,5",
        "xs,result;[1],1;[2],4;Total,9",
        "#,n,result;1,10,1;2,25,4;계,35,5",
        '| s | result |;|---|---|;| "a" | 1 |;| "b" | 4 |;| **합계** | **5** |',
        "| s | n | result |;|---|---|---|;| a | 2 | 1 |;| b | 3 | 4 |;| | 합계 | 5 |",
        "who  n  result;Kim  10  1;Lee  25  4;합계  35  5",
    ],
)
def test_a_total_is_left_out_with_a_warning(table):
    assert read(table) == ([1, 4], [say.TotalLeftOut])


def test_so_are_subtotals_and_a_mean_below_the_total():
    table = NAMES + "소계,35,5;Ko,1,2;Oh,4,3;소계,5,5;총계,40,10;평균,10,2.5"
    assert read(table) == ([1, 4, 2, 3], [say.TotalLeftOut] * 4)


@pytest.mark.parametrize(
    ("table", "results", "warnings"),
    [
        (NAMES + "Total,7,9", [1, 4, 9], []),
        ('s,result;"ab",2;"abc",3;"Total",5', [2, 3, 5], []),
        ("op,a,b,result;max,1,2,2;min,1,2,1;sum,2,4,6", [2, 1, 6], []),
        ("op,a,b,result;gcd,4,6,2;lcm,4,6,12;sum,4,6,10", [2, 12, 10], []),
        ("s,result;사과,2;합계,2", [2, 2], []),
        ("s,result;ab,2;abc,3;total,5", [2, 3, 5], [say.MayBeATotal]),
        ("s,result;Kim,3;Lee,3;Sum,3", [3, 3, 3], []),
        ("s,result;사과,2;포도,2;합계,2", [2, 2, 2], []),
        ("s,result;apple,5;pear,4;Total,5", [5, 4, 5], []),
        ("s,result;ab,ba;cd,dc;sum,mus", ["ba", "dc", "mus"], []),
    ],
)
def test_an_example_with_such_a_word_stays(table, results, warnings):
    assert read(table) == (results, warnings)


def test_a_number_that_a_spreadsheet_shortened_is_pointed_out():
    assert read("n,result;1.23457E+11,1;5,4") == ([1, 4], [say.MayBeRounded])
