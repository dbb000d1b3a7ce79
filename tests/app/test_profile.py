from gettext import NullTranslations
from io import StringIO

import pytest

from judge.app.profile import ProfileRequest, profile
from judge.messages.columns import width
from judge.messages.wording import ENGLISH, Wording
from judge.report.console import Console
from judge.report.documents.diagnosing import profile_document
from judge.report.profile import show_growth, show_measurements
from tests.largest import LARGEST, RIGHT

# Sleeping gives a known curve, however busy the machine is.
QUADRATIC = """
import time

def solution(xs):
    largest = max(xs)
    time.sleep(len(xs) ** 2 * 4e-5)
    return largest
"""


def profiled(folder, source, reference=None, family=None):
    folder.problem(LARGEST, reference)
    folder.write("practice/p.py", source)
    return folder.call(profile, ProfileRequest(target="p", family=family))


def test_the_profile_names_the_growth_the_projection_and_the_line(folder):
    report = profiled(folder, QUADRATIC, RIGHT, "ties")
    found = profile_document(report, ENGLISH)
    assert (found["growth"], found["largest_n"], found["projected"]) == ("n²", 2000, True)
    assert found["seconds_at_largest"] > found["time_limit"]
    assert found["hot_lines"][0]["line"] == 5
    assert all(point["reference"]["memory_mb"] for point in found["points"])

    for columns in (44, 110):
        console = Console(text := StringIO(), Wording(NullTranslations(), folder.path))
        console.width = console.prose_width = columns
        show_measurements(report.profile, report.subject.problem, console)
        show_growth(report.profile, report.subject.solution, 10, console)
        assert max(map(width, text.getvalue().splitlines())) <= columns
        assert {"reference", "memory", "yours", "Growth:", "over"} <= set(text.getvalue().split())


@pytest.mark.sweep
def test_the_slowest_family_is_the_one_measured(folder):
    source = "import time\nsolution = lambda xs: time.sleep(0.04 * (len(set(xs)) == 1 < len(xs)))"
    assert profiled(folder, source).profile.family == "equal"


def test_a_crash_on_a_larger_input_is_reported(folder):
    report = profiled(folder, "solution = lambda xs: xs[0] + solution(xs[1:]) if xs else 0")
    assert (report.status, report.profile.failure.outcome.ending.name) == (1, "RecursionError")
