from dataclasses import replace
from gettext import NullTranslations
from io import StringIO

import pytest

import judge
from judge.app.profile import ProfileRequest, profile
from judge.diagnose.growth import LINEAR, Growth
from judge.diagnose.growth import QUADRATIC as SQUARE
from judge.messages.columns import width
from judge.messages.wording import ENGLISH, Wording
from judge.report.console import Console
from judge.report.documents.diagnosing import profile_document
from judge.report.growth import findings
from judge.report.profile import show_growth, show_measurements
from tests.largest import DECLARED, HIDDEN, LARGEST, RIGHT, WITH_STRICT

QUADRATIC = """
import time

def solution(xs):
    largest = max(xs)
    time.sleep(len(xs) ** 2 * 4e-5)
    return largest
"""
HANGS_WHEN_LARGE = """
def solution(xs):
    xs.sort()
    for _ in range(10**9 if len(xs) > 1000 else 0): pass
    return xs[-1]
"""


def profiled(folder, source, reference=None, family=None, problem=LARGEST):
    folder.problem(problem, reference)
    folder.write("practice/p.py", source)
    return folder.call(profile, ProfileRequest(target="p", family=family))


def shown(report, folder, columns=200):
    console = Console(text := StringIO(), Wording(NullTranslations(), folder.path))
    console.width = console.prose_width = columns
    show_measurements(report.profile, console)
    show_growth(report.profile, report.subject.problem, report.subject.solution, console)
    return text.getvalue()


@pytest.mark.sweep
def test_the_profile_names_n_the_projection_and_the_line(folder):
    report = profiled(folder, QUADRATIC, RIGHT, problem=DECLARED)
    found = profile_document(report, ENGLISH)
    assert found["growth"] in ("n²", None)  # A sleep can be late. `tests.growths` counts these.
    assert (found["n_is"], found["largest_n"]) == ("the length of xs", 2000)
    assert found["projected"]
    assert found["seconds_at_largest"] >= found["time_limit"] == 1
    assert found["hot_lines"][0]["line"] == 5

    for columns in (44, 110):
        text = shown(report, folder, columns)
        assert max(map(width, text.splitlines())) <= columns
        assert {"reference", "memory", "yours", "Growth:", "over"} <= set(text.split())


@pytest.mark.parametrize(
    ("problem", "family", "limit"),
    [(DECLARED, None, 1), (DECLARED, "ties", 1), (WITH_STRICT, None, 1), (LARGEST, "random", 10)],
)
def test_the_limit_is_the_one_that_submit_gives_the_test(folder, problem, family, limit):
    assert profiled(folder, RIGHT, RIGHT, family, problem).profile.limit == limit


@pytest.mark.sweep
def test_a_tight_limit_applies_to_a_profile_too(folder):
    source = "import time\nsolution = lambda xs: time.sleep(0.3 * (len(xs) == 2000))"
    tight = LARGEST | {"hidden": HIDDEN | {"python_seconds": 0.02}}
    report = profiled(folder, source, RIGHT, problem=tight)
    assert report.profile.limit < 0.05
    assert "over the limit" in shown(report, folder)


@pytest.mark.sweep
def test_a_timeout_is_explained_by_the_input_that_timed_out(folder):
    folder.problem(DECLARED, RIGHT)
    folder.write("practice/p.py", HANGS_WHEN_LARGE)
    found = judge.submit("p", workspace=folder.path).to_dict()["profile"]
    assert [each["line"] for each in found["hot_lines"]] == [3]
    assert found["growth"] is None
    assert found["test"] == {"name": "big", "n": 2000, "seconds": 1, "basis": "at least"}


@pytest.mark.sweep
def test_sharing_the_references_rate_is_not_called_right(folder):
    report = profiled(folder, QUADRATIC, RIGHT, problem=DECLARED)
    for rate, is_doubted in ((LINEAR, True), (SQUARE, False)):
        alike = replace(report.profile, growth=Growth(rate), reference_growth=Growth(LINEAR))
        assert ("does not show that the method" in " ".join(findings(alike, ENGLISH))) == is_doubted


@pytest.mark.sweep
def test_a_timeout_that_smaller_inputs_do_not_foretell_is_still_over_the_limit(folder):
    source = "import time\nsolution = lambda xs: time.sleep(len(xs) * 2e-4 + 9 * (len(xs) == 2000))"
    text = shown(profiled(folder, source, RIGHT, problem=DECLARED), folder)
    assert "over the limit of 1 s" in text
    assert "within" not in text


@pytest.mark.sweep
def test_a_slow_builtin_is_blamed_on_its_own_line(folder):
    source = """
    def solution(xs):
        many = list(range(10**5))
        for _ in range(10**4):
            is_there = -1 in many
            len(xs)
    """
    assert profiled(folder, source, RIGHT, problem=DECLARED).profile.hot_lines[0].line == 4


@pytest.mark.sweep
@pytest.mark.parametrize("reference", [None, RIGHT])
def test_the_slowest_family_is_the_one_measured(folder, reference):
    source = "import time\nsolution = lambda xs: time.sleep(0.3 * (len(set(xs)) == 1 < len(xs)))"
    assert profiled(folder, source, reference).profile.family == "equal"


def test_a_crash_on_a_larger_input_is_reported(folder):
    report = profiled(folder, "solution = lambda xs: xs[0] + solution(xs[1:]) if xs else 0")
    assert (report.status, report.profile.failure.outcome.ending.name) == (1, "RecursionError")
