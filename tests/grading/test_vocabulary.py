"""A returned value is described and shown in the words of the solution's language."""

import pytest

from tests.grading.advising import told
from tests.toolchains import needing

BODIES = {
    "python": "solution = lambda n: %s",
    "javascript": "const solution = (n) => %s;",
    "java": "import java.util.*;\nclass Solution { Object solution(int n) { return %s; } }",
    "kotlin": "fun solution(n: Int): Any? = %s",
    "cpp": "#include <cmath>\n#include <vector>\nauto solution(int n) { return %s; }",
}
#: What is returned and expected, how it is described, how it is shown, and what JSON has.
VALUES = [
    ("python", "n < 0", True, "expected True, got False", "False", False),
    ("python", "[1, None]", [1, 2], "got None", "[1, None]", [1, None]),
    ("javascript", "null", 1, "expected a number (1), got null", "null", None),
    ("javascript", "undefined", 1, "got undefined", "undefined", None),
    (
        "javascript",
        "[[null], [, 2n]]",
        [[1], [2]],
        "got null",
        "[[null], [undefined, 2n]]",
        [[None], [None, 2]],
    ),
    (
        "javascript",
        "[1, undefined, null]",
        [1, 2, 3],
        "got undefined",
        "[1, undefined, null]",
        [1, None, None],
    ),
    ("javascript", "0 / 0", 1, "got NaN", "NaN", "NaN"),
    ("javascript", "[-1 / 0]", 1, "got an array ([-Infinity])", "[-Infinity]", ["-Infinity"]),
    ("javascript", "5n", "5", 'expected a string ("5"), got a BigInt (5n)', "5n", 5),
    ("javascript", "n > 0", 1, "got a boolean (true)", "true", True),
    ("java", "new String[] {null}", ["a"], "got null", "[null]", [None]),
    ("kotlin", "null", [1], "expected an array ([1]), got null", "null", None),
    ("cpp", "std::vector<double>{NAN}", 1, "got a vector ([nan])", "[nan]", ["NaN"]),
]
REFUSED = [
    ("javascript", "(function* () {})()", "type Generator,", "[...answer]"),
    ("javascript", "new Map().keys()", "type Map Iterator,", "[...answer]"),
    ("javascript", "new Map()", "type Map,", "answer.values()"),
    ("javascript", "[1, new Set()]", "type Set at [1],", ""),
    ("javascript", "(async () => 1)()", "type Promise,", "async"),
    ("javascript", "new (class {})()", "type Object,", ""),
    ("javascript", "Object.create(null)", "type Object,", ""),
    ("javascript", "function* () {}", "type Function,", ""),
    ("java", "new HashSet<>()", "type HashSet,", ""),
    ("java", "new HashMap<>().keySet()", "type Set,", ""),
    ("java", "Arrays.stream(new int[1]).map(x -> x)", "type IntStream,", ""),
    ("java", "new Object() {}", "type Object,", ""),
    ("kotlin", "sequenceOf(1).map { it }", "type Sequence,", ""),
]


def rows(table):
    return [needing(row[0], *row, id=f"{row[0]}: {row[1]}") for row in table]


@pytest.mark.parametrize(
    ("language", "returned", "expected", "described", "shown", "json"), rows(VALUES)
)
def test_a_value_is_in_its_languages_words(
    folder, language, returned, expected, described, shown, json
):
    report, case = told(folder, language, BODIES[language] % returned, expected)
    assert described in report
    assert f"actual {shown} " in report
    assert (case["verdict"], case["expected"], case["actual"]) == ("WA", expected, json)


@pytest.mark.parametrize(("language", "returned", "described", "advice"), rows(REFUSED))
def test_a_refused_value_has_its_types_name(folder, language, returned, described, advice):
    report, _ = told(folder, language, BODIES[language] % returned, [1, 2])
    assert described in report
    assert advice in report.partition("hint")[2] if advice else "hint" not in report


@pytest.mark.parametrize(
    ("language", "source", "word"),
    rows(
        [
            ("cpp", "void solution(int n) {}", "void"),
            ("java", "class Solution { void solution(int n) {} }", "void"),
            ("kotlin", "fun solution(n: Int) {}", "Unit"),
        ]
    ),
)
def test_a_function_without_a_type_is_told_so(folder, language, source, word):
    report, _ = told(folder, language, source, 1)
    assert f"got {word} " in report
    assert "declared to return nothing" in report
