"""A whole round in Korean has no English sentence, and fits 80 columns."""

import re

import pytest

from judge.cli.group import judge
from judge.messages.columns import width

#: What stays as it is: code, commands, paths and addresses.
CODE = re.compile(r"`.*?`|judge .*|return answer|\S*[/_(\[=-]\S*|'.*?'|\".*?\"|\b[A-Z]+\b")


def complaints(text):
    lines = [line.rpartition("\r")[2] for line in re.sub(r"\x1b\[\d*\w", "", text).split("\r\n")]
    lines = [part for line in lines for part in line.splitlines()]
    english = [
        line for line in lines if re.search(r"[A-Za-z]{2,}( [a-z]{2,})+", CODE.sub("", line))
    ]
    breakable = [line for line in lines if " " in line.strip() and "judge " not in line]
    return english + [line for line in breakable if width(line) > 80]


@pytest.fixture
def korean(folder):
    folder.environment |= {"JUDGE_LANG": "ko", "COLUMNS": "80"}
    return folder


def test_a_round_of_practice(korean):
    korean.write("cases/broken.yaml", "cases:\n  - input: [1, 2\n    expected: 3\n")
    for command in (
        ["start", "카펫"],
        ["submit", "카펫"],
        ["stress", "카펫"],
        ["add", "카펫", "--input", "[9, 1]"],
        ["history", "show", 1],
        ["exam", "start", "--level", 1],
        ["exam", "finish"],
        [],
        ["submit", "카펫", "--blnd"],
        ["stress", "카펫", "--tries", "many"],
        ["run", "broken"],
        ["run", "missing.py"],
    ):
        terminal = korean.terminal(*command)
        if command == ["exam", "finish"]:
            terminal.answer("끝낼까요", "y\n")
        terminal.finish()
        assert re.search("[가-힣]", terminal.screen)
        assert complaints(terminal.screen) == []
    terminal = korean.terminal("watch", "카펫")
    terminal.answer("q 종료", "q")
    terminal.finish()
    assert complaints(terminal.screen) == []


def help_pages(command, words=()):
    yield words
    for name, each in getattr(command, "commands", {}).items():
        yield from help_pages(each, (*words, name))


@pytest.mark.parametrize(
    "words",
    [
        pytest.param(w, marks=[pytest.mark.sweep] * (w not in [(), ("run",)]))
        for w in help_pages(judge)
    ],
    ids=" ".join,
)
def test_each_help_page(korean, words):
    said = korean.judge(*words, "--help", status=0).stdout
    assert said.startswith("사용법: judge")
    assert complaints(said.partition("bash, zsh:")[0]) == []


def test_a_case_is_picked_by_the_name_that_is_shown_and_json_stays_english(korean):
    korean.problem(
        "cases:\n- {name: {en: zero, ko: 영}, input: [0], expected: 1}\n- {input: [1], expected: 2}"
    )
    assert "WA   영" in korean.judge("run", "--junit", "out.xml").stdout
    assert korean.read("out.xml").isascii()
    (case,) = korean.cases("-k", "영")
    assert (case["name"], case["message"]) == ("zero", "expected 1, got 0")
    assert korean.cases("-k", "케이스 2")[0]["name"] == "case 2"
