"""The first page, its goal, and a review."""

import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

import judge
from tests.app.test_today import CARPET
from tests.web.site import button, choose, code_in, press, shows, submitted, wait_until_live

pytestmark = pytest.mark.browser


def test_a_level_takes_one_click_and_a_second_tab_follows(visit):
    page, other = visit("/"), visit("/")
    shows(page, ".new-items .level", "Lv. 1")
    page.get_by_role("button", name="Lv. 3").dblclick()
    shows(page, ".new-items .level", "Lv. 3")
    shows(other, ".level-choice[aria-pressed=true]", "Lv. 3")
    title = page.locator(".new-items .strong").first.text_content()
    page.locator(".new-items a").first.click()
    shows(page, ".reading h1", title)


def test_a_goal_is_checked_stored_and_leads_to_a_mock_exam(folder, visit):
    page = visit("/")
    press(page, "Set a goal")
    page.get_by_label("The test's day").fill("2020-01-01")
    press(page, "Save")
    shows(page, ".dialog .error", "in the past")
    page.get_by_label("The test's day").fill(str(date.today() + timedelta(2)))
    choose(page, "A past paper that is like your test", "PCCP 기출문제 2회")
    press(page, "Save")
    shows(page, ".notice", "does not fit")
    with closing(sqlite3.connect(folder.path / ".judge/history.db")) as database, database:
        database.execute("UPDATE goal SET since = '2020-01-01'")
    button(page, "Start the mock exam").dblclick()
    shows(page, ".exam-bar")
    assert len(folder.json("exam", "list")["exams"]) == 1
    shows(visit("/"), ".continue", "An exam is open.")


@pytest.fixture
def due(folder):
    folder.write("cases/.keep", "")
    judge.submit(folder.write("practice/carpet.py", CARPET), workspace=folder.path)
    with closing(sqlite3.connect(folder.path / ".judge/history.db")) as database, database:
        database.execute("UPDATE submissions SET at = at - 10 * 24 * 3600")
    return folder


def test_a_review_hides_the_earlier_code_until_it_is_solved(due, visit):
    page = visit("/")
    shows(page, ".review-items button", "Solved 10 days ago").dblclick()
    shows(page, ".review", "This is a review")
    wait_until_live(page)
    page.get_by_role("tab", name="History").click()
    shows(page, ".empty")
    assert "첫 풀이" not in code_in(page) + page.content()
    submitted(page, CARPET.replace("첫 풀이", "<b>복습</b>"))
    press(page, "Compare with your earlier code")
    shows(page, ".compared .differs", "첫 풀이")
    shows(page, ".compared .differs", "<b>복습</b>")
    assert due.read("practice/carpet.py") == CARPET


def test_a_review_from_the_history_tab_can_be_given_up(due, visit):
    page = visit("/problems/carpet")
    page.get_by_role("tab", name="History").click()
    press(page, "Solve it again from the starter")
    shows(page, ".review")
    wait_until_live(page)
    button(page, "Give up").dblclick()
    shows(page, ".compared", "This review, unfinished")
    page.reload()
    shows(page, ".compared", "첫 풀이")


def test_code_that_lost_points_is_offered_while_there_is_only_the_starter(folder, visit):
    folder.write("cases/.keep", "")
    wrong = "def solution(brown, yellow):\n    return [yellow + 2, 3]\n"
    judge.submit(folder.write("old/carpet.py", wrong), workspace=folder.path, explain=False)
    page = visit("/problems/carpet")
    shows(page, ".code-said", "Your last code scored")
    assert not (folder.path / "practice/carpet.py").exists()
    folder.judge("start", "carpet", status=0)
    page.reload()
    wait_until_live(page)
    button(page, "Fix it in the editor").dblclick()
    shows(page, ".cm-content", "yellow + 2")
    assert folder.read("practice/carpet.py") == wrong
    press(page, "Undo")
    shows(page, ".code-said", "back as it was")
