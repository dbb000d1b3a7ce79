"""Prints the judge's speed as ratios to baselines measured in the same run.

python -m tests.benchmark [SECTION...]
"""

import compileall
import sys
import tempfile
from pathlib import Path

import judge
from tests.benchmark import (
    commands,
    importing,
    languages,
    planning,
    querying,
    running,
    serving,
    stressing,
    submitting,
    tracing,
    waiting,
)

SECTIONS = {
    "run": running.measure,
    "stress": stressing.measure,
    "submit": submitting.measure,
    "library": submitting.measure_library,
    "serve": serving.measure,
    "import": importing.measure,
    "languages": languages.measure,
    "submissions": waiting.measure_submissions,
    "commands": commands.measure,
    "edits": waiting.measure_edits,
    "timeouts": waiting.measure_timeouts,
    "growths": waiting.measure_growths,
    "workspaces": waiting.measure_workspaces,
    "today": planning.measure,
    "trace": tracing.measure,
    "sql": querying.measure,
}

compileall.compile_dir(Path(judge.__file__).parent, quiet=1)  # As an installed wheel has it.
print(f"{'work':<44}{'judge':>9}{'baseline':>10}{'ratio':>8}  target")
for name in sys.argv[1:] or SECTIONS:
    with tempfile.TemporaryDirectory() as folder:
        SECTIONS[name](Path(folder))
