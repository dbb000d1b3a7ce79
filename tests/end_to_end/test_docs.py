"""Runs the tutorial and the recipes as they are written."""

import json
import re
import shlex

import pytest
import yaml

from tests.folder import DOUBLER, ROOT
from tests.toolchains import needing


def blocks(page):
    return re.findall(r"(?ms)^```(\w+)\n(.*?)^```", (ROOT / "docs" / page).read_text("utf-8"))


def recipe(start):
    (text,) = (text for _, text in blocks("recipes.md") if text.startswith(start))
    return text


@pytest.mark.parametrize(
    ("page", "language"),
    [
        needing("mysql", "tutorial.ko.md", "ko", id="ko"),
        needing("mysql", "tutorial.md", "en", id="en"),
    ],
)
def test_the_tutorial_goes_as_it_says(folder, page, language):
    folder.environment["JUDGE_LANG"] = language
    commands = 0
    for kind, text in blocks(page):
        if named := re.match(r"# (\+ )?(\S+)\n", text):
            folder.write(named[2], (folder.read(named[2]) if named[1] else "") + text)
        for step in text.split("$ judge ")[1:] if kind == "console" else ():
            command, *shown = step.splitlines()
            said = folder.judge(*shlex.split(command)).stdout
            for line in shown:
                pattern = ".*".join(re.escape(part.strip()) for part in line.split("..."))
                assert re.search(pattern, said), said
            commands += 1
    assert commands == 13


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_editors_task_finds_the_lines_of_errors(folder, language):
    (task,) = json.loads(recipe("{"))["tasks"]
    folder.environment |= task["options"]["env"] | {"JUDGE_LANG": language}

    def places():
        done = folder.judge(*(each.replace("${file}", str(path)) for each in task["args"]))
        return [
            (found[pattern["file"]], found[pattern["line"]])
            for line in (done.stdout + done.stderr).splitlines()
            for pattern in (matcher["pattern"] for matcher in task["problemMatcher"])
            if (found := re.match(pattern["regexp"], line))
        ]

    folder.problem()
    path = folder.write("내 풀이/p.py", "def solution(n):\n    return n // 0")
    assert places() == [("내 풀이/p.py", "2")]
    folder.problem("cases:\n  - input: [011]\n    expected: 1")
    assert places() == [("cases/p.yaml", "2")]


def test_the_commands_of_the_workflow_and_the_hook_judge_a_study_repository(folder):
    folder.problem(solution=None)
    folder.write("practice/p.py", DOUBLER)
    folder.write("백준/1000.py", "print(1)")
    step = yaml.safe_load(recipe("# .github"))["jobs"]["judge"]["steps"][-1]
    assert "practice  p " in folder.judge(*step["run"].split()[1:], status=0).stdout
    (hook,) = yaml.safe_load(recipe("# .pre-commit"))["repos"][0]["hooks"]
    assert re.search(hook["files"], "practice/p.py")
    folder.judge(*hook["entry"].split()[1:], "practice/p.py", status=0)
