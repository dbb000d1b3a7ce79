"""What `judge why` and `judge submit` say while they work, and what they advise at the end."""

import pytest

from tests.folder import ROOT
from tests.largest import DECLARED, LARGEST, RIGHT

pytestmark = pytest.mark.sweep

ONE_EDIT_AWAY = "solution = lambda xs: min(xs)"


def test_an_edit_is_offered_and_shown_only_on_request(folder):
    folder.problem(LARGEST, RIGHT)
    folder.write("practice/p.py", ONE_EDIT_AWAY)
    said = folder.judge("why", "p", status=1).stdout
    assert said.rstrip().endswith("To see it: judge why p --edit")
    assert "max(xs)" not in said
    said = folder.judge("why", "p", "--edit", status=1).stdout
    assert ("max(xs)" in said, "To see it" in said) == (True, False)


def test_with_no_edit_a_trace_and_a_hint_are_suggested(folder):
    folder.write("practice/carpet.py", "def solution(brown, yellow):\n    return [4, 3]\n")
    said = folder.judge("why", "carpet", "--edit", status=1).stdout.splitlines()
    assert said[-2:] == [
        "To follow it line by line: judge trace carpet",
        "For a hint: judge hint carpet",
    ]


def test_right_code_has_nothing_to_explain(folder):
    folder.write("practice/carpet.py", (ROOT / "solutions/carpet.py").read_bytes())
    said = folder.judge("why", "carpet", status=0).stdout
    assert ("nothing to explain" in said, "judge trace" in said) == (True, False)


def test_only_a_terminal_is_told_how_far_the_tests_are(folder):
    folder.problem(DECLARED, RIGHT)
    folder.write("practice/p.py", RIGHT)
    terminal = folder.terminal("submit", "p")
    assert terminal.finish() == 0
    assert "Running the tests: 1 of 3" in terminal.screen
    assert "Running the tests" not in folder.judge("submit", "p", status=0).stdout
