import pytest

from tests.largest import DECLARED, RIGHT, WRONG


def test_an_exam_from_start_to_report(folder):
    folder.problem(DECLARED | {"level": 7}, RIGHT)
    assert (
        "1:00:00"
        in folder.judge("exam", "start", "--level", 7, "--duration", "1h", status=0).stdout
    )
    folder.write(folder.json("exam", "status")["problems"][0]["attempt"], WRONG)
    assert "results are blind" in folder.judge("submit", "p", status=1).stdout
    assert "left of 1:00:00" in folder.judge("exam", "status", status=0).stdout
    said = folder.judge("exam", "finish", status=0).stdout
    assert said.index("합계: 75.0 / 100.0") < said.index("xs        [-1]")

    folder.judge("exam", "start", "--paper", "2022 KAKAO BLIND", "--lang", "java", status=0)
    first, second = folder.json("exam", "list")["exams"]
    assert (first["id"], first["paper"], first["score"]) == (1, None, 75)
    assert second["paper"].startswith("2022 KAKAO BLIND")
    assert {each["attempt"][-5:] for each in folder.json("exam", "status")["problems"]} == {".java"}
    assert "75.0 / 100" in folder.judge("exam", "list", status=0).stdout
    assert "used of 1:00:00" in folder.judge("exam", "status", 1, status=0).stdout
    assert "xs        [-1]" in folder.judge("exam", "review", 1, status=0).stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["status"], "no exam"),
        (["finish"], "no exam"),
        (["status", 3], "no exam 3"),
        (["start", "--level", 9], "only 0"),
        (["start", "--duration", "soon"], "90m"),
    ],
)
def test_bad_usage(folder, arguments, words):
    assert words in folder.judge("exam", *arguments, status=2).stderr


def test_a_terminal_asks_before_it_ends_an_exam_with_time_left(folder):
    folder.problem()
    folder.judge("exam", "start", "p", status=0)
    for answer, has_ended in (("n\n", False), ("y\n", True)):
        terminal = folder.terminal("exam", "finish")
        terminal.answer("is left. Finish the exam", answer)
        terminal.finish()
        assert ("used of" in folder.judge("exam", "status").stdout) == has_ended
