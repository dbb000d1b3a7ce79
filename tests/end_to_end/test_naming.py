"""What a command takes a problem's name to mean, as a learner types it."""

import pytest

from judge.workspace.titles import with_titles_joined

WRONG = "def solution(numbers):\n    return ''.join(sorted(map(str, numbers), reverse=True))\n"


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("가장 큰 수", "가장 큰 수"),
        ("카펫 가장 큰 수 더 맵게 --json", "카펫|가장 큰 수|더 맵게|--json"),
        ("a.py -p 순위 검색", "a.py|-p|순위 검색"),
        ("[1차] 캐시 []", "[1차] 캐시|[]"),
        ("배열 만들기 1 2", "배열 만들기 1|2"),
        ("가장 큰 --json", "가장 큰|--json"),
        ("큰 정사각형 2", "큰 정사각형|2"),
        ("카펫 구명보트", "카펫|구명보트"),
        ("타겟 넘버", "타겟|넘버"),  # One of them is a folder.
    ],
)
def test_the_words_of_a_title_are_read_as_one(tmp_path, typed, read):
    (tmp_path / "넘버").mkdir()
    assert with_titles_joined(typed.split(), tmp_path) == read.split("|")


def test_a_title_needs_no_quotes(folder):
    folder.judge("start", "가장", "큰", "수", status=0)
    folder.write("practice/largest_number.py", WRONG)
    assert "practice/largest_number.py" in folder.judge("run", "가장", "큰", "수").stdout


@pytest.mark.sweep
def test_with_no_attempt_why_and_trace_take_the_last_submission_and_never_the_reference(folder):
    for command in ("why", "trace"):
        assert "judge start largest_number" in folder.judge(command, "42746", status=2).stderr
    elsewhere = folder.write("elsewhere/largest_number.py", WRONG)
    folder.judge("submit", elsewhere, status=1)
    elsewhere.unlink()
    said = folder.judge("why", "42746", status=1).stdout
    assert ("history restore 1" in said, "counter-example" in said) == (True, True)
    assert folder.json("trace", "42746")["solution"] == "elsewhere/largest_number.py"
    assert "judge history why 1" in folder.judge("start", "42746").stdout
    folder.environment["JUDGE_LANG"] = "ko"
    assert "가장 큰 수" in folder.judge("history").stdout


def test_a_part_of_a_title_is_answered_with_names_to_type(folder):
    said = folder.judge("start", "가장", "큰", status=2).stderr
    assert ("largest_number 가장 큰 수 42746" in " ".join(said.split()), ".yaml" in said) == (
        True,
        False,
    )
