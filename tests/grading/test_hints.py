"""A hint is given only where it fits."""

import pytest

from tests.grading.advising import told
from tests.sql import rentals
from tests.toolchains import needing

JAVA = "class Solution { long solution(int n) { %s; } }"
CPP = "#include <climits>\n#include <map>\n#include <string>\nlong long solution(int n) { %s; }"
JS = "function solution(n) { %s; }"
PY = "def solution(n):\n    %s"
#: A source, the expected value, and words of its hint, or None for no hint.
HINTS = [
    ("java", JAVA % "return Integer.MIN_VALUE", 0, "`Integer.MIN_VALUE`. If it is a start value"),
    ("java", JAVA % "return Integer.MAX_VALUE", -1, "start value"),
    ("java", JAVA % "return Integer.MIN_VALUE + n", 3, None),
    ("java", JAVA % "return Long.MIN_VALUE", 2**40, "start value"),
    ("java", JAVA % "return Integer.MAX_VALUE + n - 2", 2**31, "32-bit overflow"),
    ("java", JAVA % "return 60000 * 60001 / 2", 1800030000, "32-bit overflow"),
    ("java", JAVA % 'return "ab".repeat(99999).matches("(a|b)*") ? 1 : 0', 1, None),
    ("java", "class Solution { String solution(int n) { return null; } }", "a", None),
    ("cpp", CPP % "return INT_MIN", 0, "`INT_MIN`"),
    ("cpp", CPP % 'return std::stoi("99999999999")', 0, "too large for stoi()"),
    ("cpp", CPP % "return std::map<int, int>().at(n)", 0, "not in the map"),
    ("javascript", JS % "return -Infinity", 0, "`-Infinity`"),
    ("javascript", JS % "return -(2 ** 31)", 0, None),
    ("javascript", JS % "return 2 ** 32", 2**33, None),
    ("javascript", JS % "return 2 ** 33 >> 1", 2**32, "operators on bits"),
    ("javascript", JS % "return null", 1, None),
    ("javascript", JS % "console.log('debug'); return [][0]", 1, "index past the end"),
    ("javascript", JS % "return new Set()", 1, None),
    ("python", PY % "print('debug'); return [].sort()", [1], "sort()"),
    ("python", PY % "print([1, 2]); return", [1, 2], "prints do not count"),
    ("python", PY % "return {1}", 1, "of type int"),
    ("python", PY % "return {1}", [1], "sorted(answer)"),
    ("python", PY % "return ['ab', 'c d']", ["a b", "cd"], "Only the spaces"),
    ("python", PY % "return ['ab', 'x']", ["a b", "y"], None),
    ("python", PY % "return solution(n)  # setrecursionlimit(9999)", 1, "limit is 1,000"),
    ("python", PY % "return 1 // 0  # was input()", 1, None),
]


@pytest.mark.parametrize(
    ("language", "source", "expected", "words"),
    [needing(row[0], *row, id=f"{row[0]}-{number}") for number, row in enumerate(HINTS)],
)
def test_a_hint_fits_its_case(folder, language, source, expected, words):
    _, case = told(folder, language, source, expected)
    hint = case["message"].partition("hint: ")[2]
    assert words in hint if words else not hint


#: The kinds of car, by how many cars there are of each. The count is not shown.
BY_COUNT = """\
style: sql
tables:
  CAR: {ID: INT, KIND: VARCHAR(9)}
  RENTAL: {CAR_ID: INT}
columns: [KIND]
cases:
  - input: {CAR: [[1, van], [2, van], [3, bus]], RENTAL: [[3], [3], [3]]}
    expected: [[van], [bus]]
"""


@pytest.mark.parametrize(
    ("problem", "query", "words", "is_order_by_blamed"),
    [
        needing("mysql", *row, id=row[2])
        for row in [
            (
                BY_COUNT,
                "SELECT KIND FROM CAR LEFT JOIN RENTAL ON ID = CAR_ID GROUP BY KIND ORDER BY COUNT(*) DESC",
                "counts it twice",
                False,
            ),
            (
                BY_COUNT,
                "SELECT KIND FROM CAR GROUP BY KIND ORDER BY COUNT(*)",
                "Either the sort",
                False,
            ),
            (BY_COUNT, "SELECT 'bus' UNION SELECT 'van'", "has no ORDER BY", True),
            (rentals.RENTALS, rentals.RIGHT.replace("DESC", ""), "check the ORDER BY", True),
        ]
    ],
)
def test_order_by_is_blamed_only_if_it_must_be_wrong(
    folder, problem, query, words, is_order_by_blamed
):
    folder.problem(problem, None)
    (case,) = folder.cases(folder.write("practice/p.sql", query))
    assert words in case["message"]
    assert ("ORDER BY" in case["message"]) == is_order_by_blamed


@pytest.mark.parametrize(
    ("head", "words"),
    [
        ("constraints: [1 <= n <= 9]\n", {"judge trust"}),
        ("", {"judge trust", "`constraints`"}),
        ("style: stdio\n", {"judge trust", "generate(draw)"}),
    ],
)
def test_a_problem_is_asked_only_for_what_it_lacks(folder, head, words):
    is_program = "stdio" in head
    case = "{input: '1', expected: '1'}" if is_program else "{input: {n: 1}, expected: 1}"
    folder.problem(f"{head}cases: [{case}]", None)
    path = folder.write("practice/p.py", "print(1)" if is_program else "solution = lambda n: n")
    done = folder.judge("submit", path, status=0)
    said = " ".join((done.stdout + done.stderr).split())
    assert {
        each for each in ("judge trust", "`constraints`", "generate(draw)") if each in said
    } == words
