"""Hints, guides and explained answers, as a learner meets them in the terminal."""

import sys
from io import StringIO

import pytest

from judge.messages.wording import ENGLISH
from judge.report.console import Console
from judge.report.prose import show_markdown
from judge.teaching import explanations
from judge.teaching.forms import route
from judge.teaching.markdown import as_html
from tests.app.test_exam import pass_time
from tests.folder import ROOT

REFERENCE = (ROOT / "solutions/race_track.py").read_text("utf-8")
MISTAKE = (ROOT / "library/race_track/mistakes/starts_facing_right.py").read_text("utf-8")


def test_hints_open_one_at_a_time_in_the_readers_language(folder):
    opened = [folder.json("hint", "race_track", status=0) for _ in range(4)]
    assert [(len(each["hints"]), each["total"]) for each in opened] == [
        (1, 3),
        (2, 3),
        (3, 3),
        (3, 3),
    ]
    folder.environment["JUDGE_LANG"] = "ko"
    assert "칸" in folder.json("hint", "race_track")["hints"][0]
    every = folder.json("hint", "carpet", "--all")
    assert len(every["hints"]) == every["total"] > 1


@pytest.mark.sweep
def test_the_history_knows_what_was_opened_before_each_submission(folder):
    folder.write("practice/race_track.py", REFERENCE + "# mine\n")
    for step in ([], ["hint"], ["guide"]):
        for command in (*step, "submit"):
            folder.judge(command, "race_track", status=0)
    made = folder.json("history")["submissions"]
    opened = [(each["hints_opened"], each["guide_opened"]) for each in made]
    assert opened == [(0, False), (1, False), (1, True)]
    assert "after 1 hint, after the guide" in folder.judge("history").stdout


def test_the_guide_has_the_idea_the_mistakes_and_the_reference(folder):
    guide = folder.json("guide", "race_track", status=0)
    assert guide["reference"] == REFERENCE
    assert guide["text"].startswith("## Idea")
    assert "## Common mistakes\n\n- It keeps one cost for each cell" in guide["text"]
    assert "## Hints" not in guide["text"]


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_the_guide_asks_once_before_the_problem_is_solved(folder):
    for answer, is_shown in (("n\n", False), ("y\n", True), (None, True)):
        terminal = folder.terminal("guide", "race_track")
        if answer:
            terminal.answer("Open it anyway", answer)
        assert (terminal.finish(), "Dijkstra" in terminal.screen) == (0, is_shown)


@pytest.mark.sweep
def test_a_100_offers_the_guide_with_both_times_and_a_failure_does_not(folder):
    folder.write("practice/race_track.py", MISTAKE)
    assert "judge guide" not in folder.judge("submit", "race_track", status=1).stdout
    folder.write("practice/race_track.py", REFERENCE + "# mine\n")
    said = folder.judge("submit", "race_track", status=0).stdout
    assert "The reference, in Python, took" in said
    assert "judge guide race_track" in said


@pytest.mark.sweep
def test_the_reason_for_an_answer_stands_beside_examples_and_counterexamples(folder):
    said = folder.judge("show", "race_track", status=0).stdout
    assert (said.count("Where the answer comes from"), "Worked example" in said) == (4, True)
    folder.write("practice/race_track.py", MISTAKE)
    found = folder.json("why", "race_track", status=1)
    assert found["explanation"].endswith(f"= {found['counterexample']['expected']:,}")
    assert "[●]" in folder.judge("stress", "race_track", status=1).stdout


@pytest.mark.sweep
def test_an_exam_shows_none_of_it_until_it_ends(folder):
    folder.judge("exam", "start", "race_track", status=0)
    for command in ("hint", "guide"):
        assert folder.json(command, "race_track", status=2).keys() == {"version", "ok", "errors"}
    for command in ("show", "start"):
        said = folder.judge(command, "race_track", status=0).stdout
        assert "Worked example" not in said
        assert "Where the answer" not in said
    pass_time(folder, 10**6)
    assert folder.json("hint", "race_track", status=0)["hints"]


def test_a_problem_of_ones_own_takes_no_guide_from_its_namesake(folder):
    folder.problem(name="race_track")
    assert "no hints and no guide" in folder.judge("guide", "race_track", status=2).stderr
    assert "Worked example" not in folder.judge("show", "race_track", status=0).stdout


@pytest.mark.parametrize(
    "explain",
    [lambda _: sum(1 for _ in range(10**7)), lambda _: 1 / 0],
    ids=["too long", "faulty"],
)
def test_an_explanation_that_does_not_end_well_is_left_out(monkeypatch, explain):
    monkeypatch.setattr(explanations, "_explain_function", lambda _: explain)
    assert explanations.explanation_of("any", None, [1], 1) is None


def test_an_explanation_is_shown_only_if_it_arrives_at_the_expected_value():
    from tests.library.proofs import problem_called

    given = "race_track", problem_called("race_track"), [[[0] * 3] * 3]
    assert explanations.explanation_of(*given, 900).answer == 900
    assert explanations.explanation_of(*given, 800) is None


def test_a_route_that_crosses_itself_keeps_every_arrow():
    drawn = route(["..", ".."], [(0, 0), (0, 1), (0, 0), (1, 0)])
    assert drawn.rows == [["→↓", "←"], ["●", "."]]


def test_markdown_can_make_no_element_of_its_own():
    html = as_html("**a** <img src=x> [b](http://c) ![d](e) <http://f>\n\n<script>g</script>")
    assert "<strong>a</strong> &lt;img src=x&gt; [b](http://c)" in html
    assert not any(tag in html for tag in ("<img", "<a", "<script"))


def test_the_terminal_lines_up_a_table_and_keeps_the_stars_in_code():
    text = "`**+` is **bold**\n\n| a | 긴 제목 |\n|---|---|\n| **bbb** | c |\n\n- one\n  two"
    show_markdown(text, Console(shown := StringIO(), ENGLISH))
    lines = ["`**+` is bold", "", "  a    긴 제목", "  bbb  c", "", "- one two", ""]
    assert shown.getvalue().splitlines() == lines
