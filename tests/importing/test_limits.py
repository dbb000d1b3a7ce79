"""Constraints, read from a page's limits."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.messages.importing import ConstraintDropped
from tests.importing.pages import EXAMPLES, limits, table
from tests.importing.reading import draft

SIGNATURE = table(
    ["n", "xs", "ys", "s", "rows", "result"], ["2", "[1, 2]", "[1, 2]", '"ab"', "[[1, 2]]", "0"]
)


ORDINARY = [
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
    ("n은 1 이상 10 이하인 짝수입니다.", ["1 <= n <= 10", "n % 2 == 0"]),
    ("xs는 길이가 9 이하의 짝수인 배열입니다.", ["len(xs) <= 9", "len(xs) % 2 == 0"]),
    ("xs는 길이가 9 이하인 자연수 배열입니다.", ["len(xs) <= 9", "1 <= xs[i]"]),
    ("xs는 길이가 9 이하이고 1 이상입니다.", ["1 <= len(xs) <= 9"]),
    ("xs의 길이는 5 이하이고, 각 원소는 9 이하입니다.", ["len(xs) <= 5", "xs[i] <= 9"]),
    ("xs의 모든 수는 0 이상 9 이하이며 중복되지 않습니다.", ["0 <= xs[i] <= 9", "distinct(xs)"]),
    ("n은 9 이하입니다. (단, n ≠ 5 입니다.)", ["n <= 9", "n != 5"]),
    ("xs의 길이(귤의 개수)는 9 이하입니다.", ["len(xs) <= 9"]),
    ("n은 1 이상 (xs의 길이) 이하입니다.", ["1 <= n <= len(xs)"]),
    ("0 ＜ n ≦ 2 x  10^3", ["0 < n <= 2*10^3"]),
    (
        "rows의 원소는 [a, b] 형태이며 1 ≤ a < b ≤ n 입니다.",
        ["len(rows[i]) == 2", "1 <= rows[i][0] < rows[i][1] <= n"],
    ),
]
WORDS = sorted({word for line, _ in ORDINARY for word in re.findall(r"[가-힣]+|\w+|\S", line)})


def read(section):
    problem = draft(section + EXAMPLES + SIGNATURE).problem
    return [each.text for each in problem.constraints], problem.not_understood


@pytest.mark.parametrize(("line", "constraints"), ORDINARY)
def test_an_ordinary_limit_is_translated(line, constraints):
    assert read(limits(line)) == (constraints, [])


@pytest.mark.parametrize(
    "line",
    [
        "n은 xs의 합의 절반보다 작습니다.",
        "i < j 이면 xs[i] ≠ ys[j] 입니다.",
        "xs는 오름차순으로 정렬되어 있지 않습니다.",
        "xs는 오름차순으로 정렬되어 있거나 비어 있습니다.",
        "xs에 중복된 값이 없는 것은 아닙니다.",
        "xs에 중복된 값이 없다는 보장은 없습니다.",
        "s는 소문자로만 이루어져 있지는 않습니다.",
        "n은 5 이상 9 이하가 아닙니다.",
        "n은 1 이상이고 9 이하인 경우만 어렵습니다.",
        "n ≤ 5 또는 xs의 길이 ≤ 5",
        "n ≤ 5 이면 쉽습니다.",
        "xs의 곱은 100 이하입니다.",
        "xs의 모든 홀수는 9 이하입니다.",
        "마지막 xs의 원소는 9 이하입니다.",
        "rows의 원소는 [a, b] 형태가 아닙니다.",
        "xs" + "[i]" * 30 + " ≤ 9",
        "n은 9 이하입니다." + " " * 300 + "그리고 소수입니다.",
        "s는 소문자와 특수문자로 이루어져 있습니다.",
    ],
)
def test_any_other_line_is_kept_as_a_comment(line):
    assert read(limits(line)) == ([], [line])


@pytest.mark.parametrize(
    ("line", "constraints"),
    [
        ("s는 소문자로 이루어져 있고, 모음을 하나 이상 포함합니다.", ['chars(s, "a-z")']),
        ("xs에 중복된 값은 없으며, 합은 항상 홀수입니다.", ["distinct(xs)"]),
        ("n은 9 이하입니다. 소수만 주어집니다.", ["n <= 9"]),
        ("1 ≤ n ≤ 9 (소수)", ["1 <= n <= 9"]),
        ("소수 n은 9 이하입니다.", ["n <= 9"]),
    ],
)
def test_a_line_that_says_more_is_kept_beside_its_clauses(line, constraints):
    assert read(limits(line)) == (constraints, [line])


def test_the_tighter_limits_of_the_accuracy_tests_are_passed_over():
    section = "<h5>정확성 테스트 제한사항</h5><ul><li>n ≤ 3</li></ul>"
    assert read(limits("n ≤ 9") + section) == (["n <= 9"], [])


def test_a_limit_of_only_some_inputs_is_not_a_constraint():
    section = "<h5>제한사항</h5><ul><li>s가 짧은 경우<ul><li>n ≤ 3</li></ul></li></ul>"
    constraints, not_understood = read(section + limits("n ≤ 9"))
    assert (constraints, not_understood[-1]) == (["n <= 9"], "n ≤ 3")


@given(st.sampled_from([line for line, _ in ORDINARY]), st.integers(0, 20))
@pytest.mark.sweep
def test_no_word_can_be_added_unnoticed(line, position):
    words = line.split(" ")
    words.insert(position, "않")
    assert read(limits(" ".join(words)))[1] == [" ".join(words)]


@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=9), st.sampled_from(["", " "]))
@pytest.mark.sweep
def test_a_jumbled_line_is_kept_or_read_without_a_crash(words, gap):
    line = gap.join(words)
    assert read(limits(line))[1] in ([], [line])


def test_a_constraint_that_an_example_breaks_is_dropped_with_a_warning():
    found = draft(limits("5 ≤ n ≤ 9") + EXAMPLES + SIGNATURE)
    assert (found.problem.constraints, found.problem.not_understood) == ([], ["5 ≤ n ≤ 9"])
    assert found.warnings == (ConstraintDropped("5 <= n <= 9"),)
