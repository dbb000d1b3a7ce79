"""Runs one case outside the sandbox, attached to the terminal."""

import os
import subprocess
import tempfile
from pathlib import Path

from judge.grading.outcome import Outcome
from judge.grading.verdicts import Result, Run, call_for, decide
from judge.languages.replies import read_reply
from judge.messages.grading import DebugNeedsOneCase, DebugNeedsPython


def debug_case(runs: list[Run]) -> Result | None:
    """Returns the one case's result, or None if the user quit before the solution returned."""
    names = [case.name for run in runs for case in run.cases]
    if len(names) != 1:
        raise DebugNeedsOneCase(len(names), names[0])
    (run,) = runs
    call = call_for(run.problem, run.solution, run.cases[0])
    if not (debugger := run.solution.language.debug_command(call)):
        raise DebugNeedsPython()
    command, request = debugger
    with tempfile.TemporaryDirectory(prefix="judge-") as folder:
        files = Path(folder, "request"), Path(folder, "reply")
        files[0].write_bytes(request)
        files[1].touch()
        environment = os.environ | {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}
        with subprocess.Popen([*command, *files], env=environment) as process:
            while process.returncode is None:
                try:
                    process.wait()
                except KeyboardInterrupt:
                    continue  # It reached the debugger too, which stops at the running line.
        ending = read_reply(files[1].read_bytes())
    return ending and decide(run, run.cases[0], Outcome(ending))
