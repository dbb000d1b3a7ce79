"""The programs in misbehaving/. Each is judged on one case, solution(21) == 42, with 128 MB.

Its first comments say what must come of it: `verdict:`, and optionally `says:` for a part of the
message and `needs:` for what Windows lacks.

Each is harmless even if the judge fails to stop it. It takes a bounded amount, waits or spins for
10 seconds, and prints "not stopped", which fails the test.
"""

import re
from pathlib import Path

PROGRAMS = sorted(Path(__file__).with_name("misbehaving").glob("*.*"))


def notes_of(program):
    return dict(re.findall(r"(?m)^(?:#|//) (verdict|says|needs): (.*)", program.read_text("utf-8")))


def check_program(folder, program, target):
    notes = notes_of(program)
    folder.problem()
    seconds = 0.5 if notes["verdict"] == "TLE" else 20
    (case,) = folder.cases(target, "-p", "p", "--time-limit", seconds, "--memory-limit", 128)
    assert case["verdict"] == notes["verdict"], case["message"]
    assert notes.get("says", "") in case["message"]
    assert "not stopped" not in case["output"]
