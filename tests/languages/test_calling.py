"""Solutions in the shapes that people really write."""

import pytest

from tests.folder import DOUBLE

SUBTRACT = {
    "params": {"xs": "list[int]", "k": "int"},
    "cases": [{"input": {"k": 1, "xs": [5, 3]}, "expected": [4, 2]}] * 2,
}
BODY = "    return [x - k for x in xs]\n"
PLAIN = "def solution(xs, k):\n" + BODY
SHAPES = {
    "mutates its argument": "def solution(xs, k):\n    xs[:] = [x - k for x in xs]\n    return xs",
    "keeps a global": "r = []\ndef solution(xs, k):\n    r.extend(x - k for x in xs)\n    return r",
    "returns floats for ints": "solution = lambda xs, k: [x / 1 - k for x in xs]",
    "returns a tuple": "solution = lambda xs, k: tuple(x - k for x in xs)",
    "has its own names": "solution = lambda a, b: [x - b for x in a]",
    "shares one name": "solution = lambda k, other: [x - other for x in k]",
    "reorders the names": "def solution(k, xs):\n" + BODY,
    "reorders behind a decorator": (
        "import functools\n"
        "def traced(f):\n    return functools.wraps(f)(lambda *args: f(*args))\n"
        "@traced\ndef solution(k, xs):\n" + BODY
    ),
    "takes any arguments": "solution = lambda *a: [x - a[1] for x in a[0]]",
    "has a default": "def solution(xs, k, memo=None):\n" + BODY,
    "is defined twice": "def solution(xs, k):\n    return 0\n" + PLAIN,
    "prints": "def solution(xs, k):\n    print([0, 0])\n" + BODY,
    "calls itself at top level": PLAIN + "print(solution([1], 1))",
    "has a main guard": PLAIN + "if __name__ == '__main__':\n    input()",
    "raises the recursion limit": "import sys\nsys.setrecursionlimit(10**7)\n" + PLAIN,
    "imports numpy": "import numpy as np\nsolution = lambda xs, k: (np.array(xs) - k).tolist()",
    "returns numpy floats": "import numpy\nsolution = lambda xs, k: [*numpy.array(xs) / 1 - k]",
    "has a dataclass": (
        "from __future__ import annotations\nimport dataclasses\n"
        "@dataclasses.dataclass\nclass A:\n    x: int\n" + PLAIN
    ),
    "sets a signal handler": "import signal\nsignal.signal(signal.SIGALRM, print)\n" + PLAIN,
    "is saved in CP949": ("# 한글 주석\n" + PLAIN).encode("cp949"),
    "is saved in UTF-16 with CRLF": ("# 한글\n" + PLAIN).replace("\n", "\r\n").encode("utf-16"),
    "has a byte order mark": PLAIN.encode("utf-8-sig"),
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.sweep
def test_a_correct_solution_passes_though_it(folder, shape):
    folder.problem(SUBTRACT, SHAPES[shape])
    cases = folder.cases("-j", 1)
    assert [case["verdict"] for case in cases] == ["AC", "AC"], cases[0]["message"]


@pytest.mark.parametrize(
    ("returned", "advice"),
    [
        ("{42}", "sorted(answer)"),
        ("(x for x in [42])", "list(answer)"),
        ("map(int, '42')", "list(answer)"),
        ("{'a': 42}", "values()"),
        ("__import__('collections').deque()", "list(answer)"),
        ("__import__('numpy').int64(42)", "int(answer)"),
        ("[1, [__import__('numpy').zeros(1)]]", "numpy.ndarray at [1][0]"),
    ],
)
def test_a_value_that_the_site_refuses_fails_with_advice(folder, returned, advice):
    folder.problem(DOUBLE.replace("42", "[42]"), f"solution = lambda n: {returned}")
    (case,) = folder.cases(status=1)
    assert case["verdict"] == "WA"
    assert advice in case["message"]


def test_the_report_shows_the_input_as_it_was_before_the_call(folder):
    folder.problem(SUBTRACT, "def solution(xs, k):\n    xs.clear()\n    return xs")
    assert folder.cases()[0]["input"] == {"xs": [5, 3], "k": 1}


def test_aliased_rows_arrive_as_separate_lists(folder):
    text = "cases:\n  - input: [[&row [0, 0], *row]]\n    expected: [[1, 0], [0, 0]]\n"
    folder.problem(text, "def solution(grid):\n    grid[0][0] = 1\n    return grid")
    assert folder.verdicts() == ["AC"]


def test_awkward_values_cross_intact(folder):
    text = r'["한글 😀", "\"quoted\" \\", "\0\n\e", ""]'
    problem = f"cases:\n  - input: [{text}, {2**70}, true, 0.1, [[]]]\n    expected: {text}\n"
    source = """
        def solution(texts, big, flag, tenth, empty):
            assert (big, tenth, empty) == (2**70, 0.1, [[]]) and flag is True
            assert texts == ["한글 😀", '"quoted" \\\\', "\\0\\n\\x1b", ""]
            return texts
        """
    folder.problem(problem, source)
    assert folder.verdicts() == ["AC"]


def test_files_beside_the_solution_cannot_be_imported(folder):
    folder.problem(solution="import helper\nsolution = helper.double")
    folder.write("solutions/helper.py", "double = lambda n: 2 * n")
    assert "standalone" in folder.cases()[0]["message"]
