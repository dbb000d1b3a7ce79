"""The sentences and labels that the terminal and the browser share."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from judge.diagnose.clues.clue import Clue, ClueKind
from judge.diagnose.growth import Growth
from judge.diagnose.projection import Basis, Estimate
from judge.languages.language import Solution
from judge.languages.registry import Languages
from judge.messages.repairs import ChangeOnLine
from judge.messages.wording import ENGLISH
from judge.problems.model import HiddenTest
from judge.report.clues import lines_of
from judge.report.growth import findings
from judge.report.reviews import side_titles


@pytest.mark.parametrize(
    ("seconds", "basis", "said"),
    [
        (2, Basis.MEASURED, "took 2.00 s. That is within the limit of 10 s."),
        (3, Basis.ABOUT, "would take about 3 s. That is within the limit of 10 s."),
        (3, Basis.AT_LEAST, "was stopped. Whether it would end within the limit of 10 s is not known."),  # noqa: E501
        (10, Basis.AT_LEAST, "was stopped. That is over the limit of 10 s."),
        (30, Basis.AT_LEAST, "would take at least 30 s. That is over the limit of 10 s."),
    ],
)  # fmt: skip
def test_a_run_that_was_stopped_early_is_not_said_to_be_within_the_limit(seconds, basis, said):
    profile = SimpleNamespace(
        test=SimpleNamespace(hidden=HiddenTest("big", "random")),
        at_test=Estimate(100, seconds, basis),
        at_largest=None,
        limit=10,
        growth=Growth(None),
        reference_growth=None,
    )
    assert findings(profile, ENGLISH) == [f"The test “big” (n = 100) {said}"]


def test_the_review_of_an_imported_solution_with_no_date_gives_none():
    ended = SimpleNamespace(earlier=SimpleNamespace(at=0), is_solved=True)
    assert side_titles(ended, ENGLISH) == ("Before (date unknown)", "This review")


def test_an_edits_line_is_numbered_as_the_editor_numbers_it():
    source = "# pasted\u2028text\r\nsolution = min\r\n"
    solution = Solution(Path("p.py"), source, Languages()["python"])
    edited = source.replace("min", "max")
    clue = Clue(ClueKind.EDIT, ChangeOnLine(2, "min", "max"), 2, edited=edited)
    assert lines_of(clue, solution) == {"- 2": "solution = min", "+ 2": "solution = max"}
