import math

import pytest

from judge.diagnose.growth import fit
from judge.report.text import width

# Sleeping gives a known curve, however busy the machine is.
QUADRATIC = """
import time

def solution(xs):
    total = sum(xs)
    time.sleep(len(xs) ** 2 * 4e-5)
    return total
"""
SUMS = {
    "params": {"xs": "list[int]"},
    "constraints": ["1 <= len(xs) <= 10000", "0 <= xs[i] <= 1000"],
    "cases": [],
}


@pytest.mark.parametrize(
    ("cost", "name"),
    [
        (lambda n: 0.01, "constant"),
        (lambda n: n / 100, "n or n log n"),
        (lambda n: n * math.log(n) / 100, "n or n log n"),
        (lambda n: n**2 / 1000, "n²"),
        (lambda n: n**3 / 1000, "n³"),
        (lambda n: 1.1**n / 100, "exponential"),
    ],
)
def test_a_curve_is_named_and_projected(cost, name):
    growth = fit([(n, cost(n)) for n in (50, 80, 100, 150, 200)])
    assert growth.name == name
    assert growth.seconds_at(400) == pytest.approx(cost(400), rel=0.1)


@pytest.mark.parametrize("times", [[1e-4] * 4, [1e-4, 1e-4, 0.1, 0.4], [0.01, 0.9, 0.02, 1]])
def test_too_little_or_erratic_evidence_names_nothing(times):
    assert fit(list(zip((10, 20, 40, 80), times, strict=True))) is None


def test_the_profile_names_the_growth_the_projection_and_the_line(folder):
    folder.problem(SUMS, "solution = sum")
    folder.write("practice/p.py", QUADRATIC)
    found = folder.json("profile", "p", "--family", "ties", status=0)
    assert (found["growth"], found["largest_n"], found["projected"]) == ("n²", 10_000, True)
    assert found["seconds_at_largest"] > found["time_limit"]
    assert found["hot_lines"][0]["line"] == 5
    assert all(point["reference"]["memory_mb"] for point in found["points"])


@pytest.mark.parametrize("columns", [44, 110])
def test_the_table_and_plots_fit_the_terminal(folder, columns):
    folder.environment |= {"COLUMNS": str(columns), "NO_COLOR": "1"}
    folder.problem(SUMS, "solution = sum")
    folder.write("practice/p.py", QUADRATIC)
    terminal = folder.terminal("profile", "p")
    assert terminal.finish() == 0
    lines = [line.rpartition("\r")[2] for line in terminal.screen.split("\r\n")]
    assert max(map(width, lines)) <= columns
    assert {"reference", "memory", "yours", "Growth:", "over"} <= set(" ".join(lines).split())


def test_the_slowest_family_is_the_one_measured(folder):
    folder.problem(SUMS, None)
    source = "import time\nsolution = lambda xs: time.sleep(0.1 * (len(set(xs)) == 1 < len(xs)))"
    folder.write("practice/p.py", source)
    assert folder.json("profile", "p", status=0)["family"] == "equal"


def test_a_crash_on_a_larger_input_is_reported(folder):
    folder.problem(SUMS, None)
    folder.write("practice/p.py", "solution = lambda xs: xs[0] + solution(xs[1:]) if xs else 0")
    assert "RecursionError" in folder.json("profile", "p", status=1)["failure"]["message"]
