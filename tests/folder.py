"""A workspace of a test's own, in which to call use cases or the real command."""

import json
import marshal
import os
import shutil
import subprocess
import sys
import textwrap
import time
from inspect import isgenerator
from pathlib import Path

from judge.app.context import Context
from judge.app.events import follow
from judge.workspace.places import hidden_tests_file
from tests.processes import NewProcesses

ROOT = Path(__file__).parent.parent
JUDGE = [sys.executable, "-m", "judge"]
DOUBLE = "params: {n: int}\ncases:\n  - {input: [21], expected: 42}\n"
DOUBLER = "def solution(n):\n    return 2 * n\n"


def eventually(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.005)
    return condition()


def interpreter(version):
    """A Python of this version from pyenv or PATH, or None."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    found = [*pyenv.glob(f"versions/{version}.*/bin/python"), shutil.which(f"python{version}")]
    working = (path for path in found if path and subprocess.run([path, "-c", ""]).returncode == 0)
    return next(map(str, working), None)


class Folder:
    def __init__(self, parent):
        self.path, self.temporary = parent / "작업 폴더", parent / "임시 폴더"
        self.command = JUDGE
        #: Off for Wine, whose services outlive the command that starts them.
        self.checks_processes = True
        self._new_processes = NewProcesses()
        self.path.mkdir()
        self.temporary.mkdir()
        self.environment = os.environ | {
            "TMPDIR": str(self.temporary),
            "TERM": "xterm",
            "JUDGE_LANG": "en",
        }
        self.environment["JUDGE_CACHE"] = str(ROOT / ".pytest_cache/builds")
        for name in ("NO_COLOR", "COLUMNS", "PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED"):
            self.environment.pop(name, None)

    def write(self, name, content):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        is_text = isinstance(content, str)
        path.write_bytes(textwrap.dedent(content).lstrip("\n").encode() if is_text else content)
        return path

    def read(self, name):
        return (self.path / name).read_text("utf-8")

    def problem(self, text=DOUBLE, solution=DOUBLER, name="p"):
        self.write(
            f"cases/{name}.yaml", text if isinstance(text, str | bytes) else json.dumps(text)
        )
        if solution is not None:
            self.write(f"solutions/{name}.py", solution)

    def context(self, **options):
        return Context(self.path, **options)

    def call(self, use_case, *arguments, **options):
        """Returns a use case's result. What it yielded is left in `events`."""
        self.events = []
        with self.context(**options) as context:
            result = use_case(context, *arguments)
            return follow(result, self.events.append) if isgenerator(result) else result

    def yielded(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def start(self, *arguments, cwd="", **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | {
            "encoding": "utf-8"
        }
        command = [*self.command, *map(str, arguments)]
        return subprocess.Popen(
            command, cwd=self.path / cwd, env=self.environment, **pipes | options
        )

    def judge(self, *arguments, stdin="", status=None, timeout=180, **options):
        process = self.start(*arguments, **options)
        try:
            stdout, stderr = process.communicate(stdin, timeout=timeout)
        finally:
            process.kill()
        stderr = stderr or ""
        assert "Traceback" not in stderr
        assert "judge itself failed" not in stderr, stderr
        assert status in (None, process.returncode), stdout + stderr
        return subprocess.CompletedProcess(arguments, process.returncode, stdout, stderr)

    def json(self, *arguments, **options):
        def refuse(constant):
            raise AssertionError(f"{constant} is not JSON")

        ended = self.judge(*arguments, "--json", **options)
        assert ended.stdout, ended
        return json.loads(ended.stdout, parse_constant=refuse)

    def cases(self, *arguments, **options):
        runs = self.json("run", *arguments, **options)["runs"]
        return [case for run in runs for case in run["cases"]]

    def verdicts(self, *arguments, **options):
        return [case["verdict"] for case in self.cases(*arguments, **options)]

    def terminal(self, *arguments):
        from tests.terminal import Terminal  # Windows has no pty module.

        return Terminal(self, arguments)

    def processes(self):
        """Returns every living process that the test has started, directly or not."""
        return self._new_processes.alive() if self.checks_processes else []

    def end_processes(self):
        if self.checks_processes:
            self._new_processes.end()

    def leftovers(self):
        eventually(lambda: not self.processes() and not any(self.temporary.iterdir()), 10)
        return [*self.processes(), *self.temporary.iterdir()]


def cached_tests(workspace, problem):
    """Returns the cases of each hidden test that the workspace keeps, by the test's name."""
    return marshal.loads(hidden_tests_file(workspace, problem).read_bytes().partition(b"\n")[2])
