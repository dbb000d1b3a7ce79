"""An exam in the browser: fair, and safe from old tabs."""

import pytest

from judge.app.exam import ExamRequest, start_exam
from judge.app.exam_results import end_exam, exam_status
from tests.app.test_exam import pass_time
from tests.largest import DECLARED, RIGHT, WRONG
from tests.web.site import (
    button,
    choose,
    press,
    set_code,
    shows,
    submitted,
    wait_until_live,
)

pytestmark = pytest.mark.browser


def test_a_paper_from_its_start_to_its_review(folder, visit):
    folder.problem(DECLARED | {"id": 1830, "title": "동굴"}, RIGHT)
    page = visit("/exam")
    shows(page, ".paper", "2017 카카오코드 예선").dblclick()
    shows(page, ".dialog", "Problems: 5")
    page.locator(".dialog").get_by_label("Minutes").fill("0")
    press(page, "Start")
    shows(page, ".dialog .error", "up to 1,440")
    page.locator(".dialog").get_by_label("Minutes").fill("77")
    button(page, "Start").dblclick()
    shows(page, "h1", "컬러링북")
    shows(page, ".clock", "1:16:")
    assert page.locator(".exam-tabs a").count() == 5
    shows(page, ".exam-tabs a", "동굴").click()
    shows(page, "h1", "동굴")
    wait_until_live(page)
    submitted(page, WRONG)
    page.get_by_role("tab", name="Why it failed").click()
    shows(page, ".reading", "wait until the exam ends")
    shows(page, ".exam-tabs .points.bad")
    assert "small" not in page.inner_text(".results")

    other = visit("/exam")
    press(other, "Finish the exam")
    press(other, "Finish")
    for tab in (other, page):
        shows(tab, ".caption", "used of")
        shows(tab, ".score", "75.0 / 500.0")
        assert tab.locator(".clock").count() == 0
    page = visit("/exam")
    shows(page, ".exams .past-row", "used of 1:17:00").click()
    shows(page, "h1", "2017 카카오코드 예선")
    wait_until_live(page)
    press(page, "Review what failed")
    shows(page, ".review .fields", "[-1]")
    press(page, "Fix it in the editor")
    shows(page, ".cm-line", WRONG)


def test_earlier_work_is_out_of_sight_and_out_of_harms_way(folder, visit):
    folder.problem(DECLARED | {"tags": ["greedy"], "sets": ["탐욕법"]}, RIGHT)
    page = visit("/problems/p")
    submitted(page, RIGHT + " # earlier")
    folder.call(start_exam, ExamRequest(problems=["p"]))
    shows(page, ".cm-line", "def solution(xs):")  # The tab that was open has followed.
    wait_until_live(page)
    for tab in ("Problem", "Why it failed", "History"):
        page.get_by_role("tab", name=tab).click()
        shows(page, ".reading")
        assert not {"earlier", "greedy", "탐욕법"} & {*page.text_content("main").split()}
    shows(page, ".notice", "hidden until it ends")
    assert page.locator(".past-row").count() == 0
    set_code(page, "in the exam")
    shows(page, ".save-state", "Saved")
    folder.call(end_exam)
    page = visit("/problems/p")
    shows(page, ".cm-line", RIGHT + " # earlier")
    page.get_by_role("tab", name="History").click()
    shows(page, ".past-row", "Kept").click()
    shows(page, ".source", "in the exam")


def test_every_tab_is_in_the_chosen_language(folder, visit):
    folder.write("practice/carpet.py", "# The language that was used last.")
    page = visit("/exam")
    choose(page, "Language", "JavaScript")
    press(page, "Start")
    for number in (2, 1, 0):
        tab = page.locator(".exam-tabs a").nth(number)
        page.goto(page.url.split("/exam")[0].split("/problems")[0] + tab.get_attribute("href"))
        shows(page, ".cm-line", "function solution")


def test_an_old_tab_cannot_finish_a_newer_exam(folder, visit):
    folder.problem(DECLARED, RIGHT)
    folder.call(start_exam, ExamRequest(problems=["p"]))
    page = visit("/exam")
    press(page, "Finish the exam")
    shows(page, ".dialog")
    page.route("**/exam", lambda route: route.fulfill(status=204))  # It cannot reload.
    folder.call(end_exam)
    folder.call(start_exam, ExamRequest(problems=["p"]))
    press(page, "Finish")
    shows(page, "h1", "Exam 1")
    assert folder.call(exam_status).is_running


def test_the_end_of_the_time_is_announced_with_the_way_to_the_result(folder, visit):
    folder.problem(DECLARED, RIGHT)
    folder.call(start_exam, ExamRequest(problems=["p"], seconds=600))
    page = visit("/problems/p")
    assert not page.locator(".time-up").is_visible()
    pass_time(folder, 599)
    page.get_by_role("link", name="See the result").click()
    shows(page, ".caption", "0:10:00 used of 0:10:00")
    assert folder.call(exam_status).exam.finished
