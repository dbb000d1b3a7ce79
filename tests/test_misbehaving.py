"""Every program in misbehaving/ gets the verdict that its first comment names.

Each is judged on one case, solution(21) == 42, with 128 MB. To add a language, add files with its
suffix and the same comments: `verdict:`, and optionally `says:` for a part of the message.
"""

import re
from pathlib import Path

import pytest

from judge.languages.registry import language_name
from tests.toolchains import needing

PROGRAMS = sorted(path for path in Path(__file__).with_name("misbehaving").glob("*.*"))


@pytest.mark.parametrize(
    "program", [needing(language_name(path), path, id=path.name) for path in PROGRAMS]
)
def test_program_gets_the_verdict_that_it_names(either_way, program):
    notes = dict(re.findall(r"(?m)^(?:#|//) (verdict|says): (.*)", program.read_text("utf-8")))
    either_way.problem()
    seconds = 0.5 if notes["verdict"] == "TLE" else 20
    (case,) = either_way.cases(program, "-p", "p", "--time-limit", seconds, "--memory-limit", 128)
    assert case["verdict"] == notes["verdict"], case["message"]
    assert notes.get("says", "") in case["message"]
