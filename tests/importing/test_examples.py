"""Examples and constraints, read from pages and pasted text."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.importing.blocks import SkippedError
from judge.importing.examples import find_examples
from judge.importing.literals import read_column
from judge.importing.pages import read_pasted
from judge.importing.problem_text import draft_problem
from judge.kinds.registry import kind_of
from tests.importing.pages import BODY, EXAMPLES, limits, readme, saved_page, table
from tests.strategies import typed_values

PLAIN = [({"s": "a  b", "xs": [1, 2]}, 3), ({"s": "c", "xs": []}, 4)]


def draft(text):
    page = read_pasted(text)
    return draft_problem(page, find_examples(page.blocks, page.starter, []), Path("p.yaml"))


def cases(text):
    problem = draft(text).problem
    return [
        (kind_of(problem).json_input(problem, case.arguments), case.expected)
        for case in problem.cases
    ]


@pytest.mark.parametrize(
    "text",
    [
        's\txs\tresult\n"a  b"\t[1, 2]\t3\n"c"\t[]\t4',
        "입출력 예\r\ns\txs\treturn\t\r\n\r\n"
        '"a  b"\t[1, 2]\t3\r\n\r\n"c"\t[]\t4\r\n입출력 예 설명\r\n1 2 3',
        "오늘의 문제입니다.\n[입출력 예]\ns      xs       answer\n"
        "“a  b”   [1,  2]   3\n‘c’\xa0\xa0[]  4\n쉽네요!",
        's xs result\n"a  b" [1, 2] 3\n"c" [] 4\nThat is all.',
        "### 예제\n| s | xs | 결과 |\n|:--|---|--:|\n"
        '| `"a  b"` | [1, 2] | 3 |\n| "c" | [] | 4 |\n\n끝',
        'no\tresult\ts\txs\t설명\n1\t3\t"a  b"\t[1, 2]\t둘\n2\t4\t"c"\t[]\t없음',
        table(["종류", "값"], ["귤", "1"])
        + "<h3><strong>[입출력 예제]</strong></h3>"
        + table(
            ["예제", "글(s)", "xs", "개수"],
            ["예1", "<code>&quot;a&nbsp; b&quot;</code>", "[1,<br>2]", "3"],
            ["예2", "<q>c</q>", "[]", "4"],
        )
        + "<h5>입출력 예 설명</h5><p>입출력 예 #1</p>"
        + table(["s", "xs", "result"], ["x", "y", "z"]),
        EXAMPLES
        + table(["매개변수", "값"], ["s", '"a  b"'], ["xs", "[1, 2]"], ["출력", "3"])
        + table(["매개변수", "값"], ["s", '"c"'], ["xs", "[]"], ["출력", "4"]),
        EXAMPLES
        + table(["s", "xs", "result"])
        + '<p>| "a  b" | [1, 2] | 3 |<br>\n| "c" | [] | 4 |</p>',
        '입력: s = "a  b", xs = [1,\n2]\n출력: 3\n설명: 그렇다\n입력: s = "c", xs = []\n출력: 4',
        'xs\ts\tresult\n[1, 2]\t"a  b"\t3\n[]\t"c"\t4\n\ndef solution(s, xs):\n    return 0',
    ],
)
def test_every_shape_gives_the_same_cases(text):
    assert repr(cases(text)) == repr(PLAIN)


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (['["2022-12-10"]', "[]"], [["2022-12-10"], []]),
        (['"true love"', '"1+1"'], ["true love", "1+1"]),
        (["a234", "1234"], ["a234", "1234"]),
        (["011", "5"], ["011", "5"]),
        (["(()", "[](){}", "[]"], ["(()", "[](){}", "[]"]),
        (["150,000", "−3"], [150000, -3]),
        (["[1,000, 25]", "[2,500, 1]"], [[1000, 25], [2500, 1]]),
        (["[100,200]"], [[100, 200]]),
        (["5", "2.5"], [5.0, 2.5]),
        (["TRUE", "false"], [True, False]),
        (["[leo, 12]"], [["leo", "12"]]),
        (['["a, b", "[c]", "say "hi""]'], [["a, b", "[c]", 'say "hi"']]),
        (["__import__('os')"], ["__import__('os')"]),
    ],
)
def test_a_column_is_read_as_a_whole(cells, values):
    assert repr(read_column("x", cells)[0]) == repr(values)


@pytest.mark.parametrize(
    "cells",
    [
        ["[1,000]"],
        ["[1, 2"],
        ["[1]", "2"],
        ['["a", b]'],
        ["[1 2]"],
        ['"a'],
        [""],
        ["[" * 999 + "1"],
    ],
)
def test_a_doubtful_column_is_refused(cells):
    with pytest.raises(SkippedError):
        read_column("x", cells)


@given(typed_values())
def test_a_cell_in_json_is_read_as_itself_or_refused(value):
    cell = json.dumps(value)
    with suppress(SkippedError):
        if not any(escape in cell for escape in ("\\b", "\\f", "\\r")):
            assert read_column("x", [cell])[0] == [value]


@given(
    st.integers(0, 400), st.text('<>/|"\t\n [],1a가', max_size=4), st.sampled_from([readme(), BODY])
)
def test_a_mangled_page_is_read_or_skipped_and_never_crashes(back, typed, page):
    index = max(0, len(page) - back)
    with suppress(SkippedError):
        assert cases(page[:index] + typed + page[index + 2 :])


@pytest.mark.parametrize(
    "starter",
    [
        "class Solution {\n    public double solution(String code, long xs[]) {",
        "vector<int> f();\ndouble solution(string code, const vector<long long>& xs) {",
        "class Solution {\n    fun solution(code: String, xs: LongArray): Double {",
    ],
)
def test_starter_code_settles_names_and_types(starter):
    page = saved_page(EXAMPLES + table(["번호 값", "목록", "답"], ["12", "[]", "5"]), starter)
    assert repr(cases(page)) == repr([({"code": "12", "xs": []}, 5.0)])


def test_headers_become_identifiers():
    assert list(cases("my list\tfrom\t2\tresult\n1\t2\t3\t4")[0][0]) == ["my_list", "from_", "arg3"]


def test_what_the_page_lost_is_warned_of():
    page = EXAMPLES + table(
        ["s", "xs", "result"], ['"1<em>2</em>3"', "[1]", 6], ['"a"', "[1, ..., 9]", 0]
    )
    assert cases(page) == [({"s": "1*2*3", "xs": [1]}, 6)]
    assert len(draft(page).warnings) == 2


SIGNATURE = table(
    ["n", "xs", "ys", "s", "rows", "result"], ["2", "[1, 2]", "[1, 2]", '"ab"', "[[1, 2]]", "0"]
)


@pytest.mark.parametrize(
    ("line", "constraints"),
    [
        ("1 ≤ xs의 길이 ≤ 100,000", ["1 <= len(xs) <= 100,000"]),
        ("n은 1 이상 100 이하인 자연수입니다.", ["1 <= n <= 100"]),
        ("귤의 수 N은 10만 이하의 자연수입니다.", ["1 <= n <= 100,000"]),
        ("xs의 각 원소는 0보다 크고 10^9 미만입니다.", ["0 < xs[i] < 10^9"]),
        ("xs는 길이가 n 이상 50 이하인 배열입니다.", ["n <= len(xs) <= 50"]),
        ("xs와 ys의 원소는 9 이하입니다.", ["xs[i] <= 9", "ys[i] <= 9"]),
        ("xs와 ys의 길이는 같습니다.", ["len(xs) == len(ys)"]),
        ("s는 알파벳 소문자와 공백으로만 이루어져 있습니다.", ['chars(s, "a-z ")']),
        ('s는 "ab", "cd" 중 하나입니다.', ['s in ["ab", "cd"]']),
        ("xs에는 중복된 원소가 없습니다.", ["distinct(xs)"]),
        ("xs는 오름차순으로 정렬되어 있습니다.", ["sorted(xs)"]),
        (
            "rows의 원소는 [a, b] 형태이며 1 ≤ a < b ≤ n 입니다.",
            ["len(rows[i]) == 2", "1 <= rows[i][0] < rows[i][1] <= n"],
        ),
    ],
)
def test_an_ordinary_limit_is_translated(line, constraints):
    problem = draft(limits(line) + EXAMPLES + SIGNATURE).problem
    assert ([each.text for each in problem.constraints], problem.not_understood) == (
        constraints,
        [],
    )


@pytest.mark.parametrize(
    "line",
    [
        "xs에는 중복된 원소가 있을 수 있습니다.",
        "n은 xs의 합의 절반보다 작습니다.",
        "n이 1 이상이면 0을 return 합니다.",
        "i ≠ j 이면 xs[i] ≠ xs[j] 입니다.",
        "s는 소문자와 특수문자로 이루어져 있습니다.",
    ],
)
def test_any_other_line_is_kept_as_a_comment(line):
    problem = draft(limits(line) + EXAMPLES + SIGNATURE).problem
    assert (problem.constraints, problem.not_understood) == ([], [line])


def test_a_constraint_that_an_example_breaks_is_dropped_with_a_warning():
    _, problem, warnings = draft(limits("5 ≤ n ≤ 9") + EXAMPLES + SIGNATURE)
    assert (problem.constraints, "5 <= n <= 9" in warnings[0]) == ([], True)
