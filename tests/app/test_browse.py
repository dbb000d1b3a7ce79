import re
from io import StringIO

import pytest

import judge
from judge.app.browse import Filter, list_problems, most_useful_first
from judge.app.exam import ExamRequest, start_exam
from judge.app.start import start
from judge.messages.wording import ENGLISH
from judge.practice.standing import Standing
from judge.report.console import Console
from judge.report.listing import show_listing
from tests.folder import DOUBLE


@pytest.fixture
def shelf(folder):
    folder.problem(
        "id: 900001\ntitle: 두 배 하기\nlevel: 7\ntags: [mine]\nsets: [내 묶음]\n" + DOUBLE
    )
    folder.problem("title: 두 배 또\nlevel: 8\ntags: [mine, other]\n" + DOUBLE, name="q")
    return folder


def submitted(folder, name, source):
    folder.write(f"practice/{name}.py", source)
    judge.submit(name, workspace=folder.path)


@pytest.mark.parametrize(
    ("wanted", "names"),
    [
        (Filter(text="두배", tags=["mine"]), ["p", "q"]),
        (Filter(text="900001"), ["p"]),
        (Filter(text="두 배", levels=[8]), ["q"]),
        (Filter(tags=["Mine"]), ["p", "q"]),
        (Filter(sets=["묶음"]), ["p"]),
        (Filter(standings=[Standing.UNSOLVED]), ["q"]),
        (Filter(standings=[Standing.SOLVED]), []),
    ],
)
def test_a_list_can_be_narrowed(shelf, wanted, names):
    submitted(shelf, "q", "solution = abs")
    assert [each.problem.name for each in shelf.call(list_problems, wanted).problems] == names


def test_a_long_list_gives_way_to_the_progress_by_set_and_level(shelf):
    for number in range(60):
        shelf.problem("level: 7\n" + DOUBLE, None, f"more{number}")
    submitted(shelf, "q", "solution = abs")
    show_listing(
        shelf.call(list_problems, Filter()).problems, False, Console(text := StringIO(), ENGLISH)
    )
    said = text.getvalue()
    assert ("best 0" in said, "more" in said, "--level" in said) == (True, False, True)
    assert re.search(r"(?m)^내 묶음 +0 / 1 .*(\n.*)*\n7 +0 / 61 ", said)


def test_a_bare_judge_follows_a_users_steps(shelf):
    shelf.call(start, "q")
    assert "judge watch q" in shelf.judge(status=0).stdout
    submitted(shelf, "q", "solution = abs")
    shelf.write("practice/q.py", "solution = int")
    assert "has changed since.\n    judge submit q" in shelf.judge(status=0).stdout
    shelf.call(start_exam, ExamRequest(seconds=60, levels=[8]))
    assert "Next: judge watch q" in shelf.judge(status=0).stdout


def test_a_set_is_found_under_either_spelling(folder):
    latin, korean = (
        folder.call(list_problems, Filter(sets=[s])).problems for s in ("kakao", "카카오")
    )
    assert [each.problem for each in latin] == [each.problem for each in korean]
    assert {"race_track", "string_compression"} <= {each.problem.name for each in latin}


def test_the_list_opens_on_unfinished_work_and_then_on_the_level_last_worked_at(folder):
    def listed():
        return most_useful_first(folder.call(list_problems, Filter()).problems)

    assert {each.problem.level for each in listed()[:50]} == {1}
    submitted(folder, "carpet", "solution = lambda brown, yellow: []")
    first, *rest = listed()
    assert (first.problem.name, {each.problem.level for each in rest[:50]}) == ("carpet", {2})
