"""Clues, hints and guides on the solving page."""

import pytest

from tests.diagnose.clues.test_conditions import DISTANCE
from tests.largest import LARGEST, RIGHT, WRONG
from tests.teaching.test_guidance import MISTAKE, REFERENCE
from tests.toolchains import needing
from tests.web.site import (
    button,
    code_in,
    judged,
    press,
    set_code,
    shows,
    submitted,
    wait_until_live,
)

pytestmark = pytest.mark.browser


def test_hints_unfold_one_for_each_double_click_and_stay_after_a_reload(folder, visit):
    page = visit("/problems/race_track")
    shows(page, ".explanation .marked", "→")
    shows(page, ".prose", "Example 1 is a 3 by 3 board")
    page.get_by_role("tab", name="Hints").click()
    button(page, "Hint 1 of 3").dblclick()
    shows(page, ".hint", "625")
    page.reload()
    wait_until_live(page)
    page.get_by_role("tab", name="Hints").click()
    button(page, "Hint 2 of 3").wait_for()
    assert page.locator(".hint").count() == 1


def test_the_guide_asks_before_a_solve_and_is_offered_after_one(folder, visit):
    page = visit("/problems/race_track")
    page.get_by_role("tab", name="Hints").click()
    button(page, "Read the guide").dblclick()
    press(page, "Not yet")
    assert "Dijkstra" not in page.content()
    submitted(page, REFERENCE + "# mine")
    shows(page, ".summary", "The reference, in Python, took")
    page.locator(".summary").get_by_role("button", name="Read the guide").click()
    shows(page, ".prose", "Dijkstra")
    shows(page, ".source", "def solution")


def test_a_counterexample_comes_with_its_reason_and_one_clue_and_the_rest_on_request(visit):
    page = visit("/problems/race_track")
    submitted(page, MISTAKE)
    shows(page, ".explanation:visible", "cheapest")
    assert page.locator(".clue").count() == 1
    press(page, "Look for more clues")
    known = shows(page, ".clue.mistake")
    assert "first step" not in known.text_content()
    known.locator("summary").click()
    shows(page, ".clue.mistake", "first step")


def test_the_clues_that_were_asked_for_stay_after_a_reload_until_the_next_submission(folder, visit):
    folder.problem(LARGEST, RIGHT)
    page, wrong = visit("/problems/p"), WRONG.replace("max([0] + xs)", "min(xs)")
    submitted(page, wrong)
    press(page, "Look for more clues")
    shows(page, ".clue.edit")
    page.locator(".reading .working:visible").wait_for(state="detached")
    titles = page.locator(".clue > summary").all_text_contents()
    page.reload()
    shows(page, ".clue.edit")
    assert page.locator(".clue > summary").all_text_contents() == titles
    assert button(page, "Look for more clues").count() == 0
    submitted(page, wrong + " # again")
    button(page, "Look for more clues").wait_for()
    assert page.locator(".clue.edit").count() == 0


@pytest.mark.parametrize(("comment", "spans"), [("", ["n", "m"]), (" # `n`", [])])
def test_a_clue_shows_names_as_code_unless_the_backticks_may_be_the_learners(
    folder, visit, comment, spans
):
    folder.problem(DISTANCE, "solution = lambda n, m: abs(n - m)")
    page = visit("/problems/p")
    submitted(page, f"solution = lambda n, m: n - m{comment}")
    shown = shows(page, ".clue.condition p", "It fails only when")
    assert shown.locator("code").all_text_contents() == spans


def test_an_edit_is_made_only_on_request_and_only_to_the_code_that_it_is_for(folder, visit):
    folder.problem(LARGEST, RIGHT)
    page, wrong = visit("/problems/p"), WRONG.replace("max([0] + xs)", "min(xs)")
    submitted(page, wrong)
    press(page, "Look for more clues")
    shows(page, ".clue.edit summary").click()
    set_code(page, wrong + " # changed")
    press(page, "Make this edit in my code")
    shows(page, ".clue.edit", "the edit was not made")
    set_code(page, wrong)
    press(page, "Make this edit in my code")
    shows(page, ".undoable", "The edit was made.")
    assert folder.read("practice/p.py") == RIGHT
    press(page, "Undo")
    shows(page, ".cm-line", "min(xs)")
    assert code_in(page) == wrong


def test_an_edit_to_code_that_cannot_be_saved_says_so(folder, visit):
    folder.problem(LARGEST, RIGHT)
    page = visit("/problems/p")
    submitted(page, WRONG.replace("max([0] + xs)", "min(xs)"))
    press(page, "Look for more clues")
    shows(page, ".clue.edit summary").click()
    page.evaluate("() => { window.fetch = () => Promise.reject(new Error()); }")
    press(page, "Make this edit in my code")
    shows(page, ".clue.edit .error", "the code is not saved yet")


def test_an_exams_problem_has_no_hints_and_no_explained_examples(folder, visit):
    folder.judge("exam", "start", "race_track", status=0)
    page = visit("/problems/race_track")
    shows(page, ".signature")
    assert page.get_by_role("tab", name="Hints").count() == 0
    assert page.locator(".explanation, .prose").count() == 0


@pytest.mark.parametrize("language", [needing("c", "c", sweeps=())])
def test_c_is_highlighted_and_a_sanitizer_names_the_line_of_an_overflow(folder, visit, language):
    folder.problem({"cases": [{"input": [4], "expected": 7}]}, None)
    folder.write("practice/p.c", "")
    page = visit(f"/problems/p?lang={language}")
    source = "int solution(int n) {\nreturn n * 1000000000; }"
    judged(page, source)
    shows(page, ".cm-line span", "return")
    shows(page, ".results", "line 2: 4 * 1000000000 does not fit")
    submitted(page, source)
    shows(page, ".clue.line", "does not fit")
    assert folder.read("practice/p.c") == source
