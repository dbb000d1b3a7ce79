"""judge watch"""

from __future__ import annotations

import signal
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from judge.cli import options
from judge.cli.running import is_unconfined, no_sandbox_option
from judge.cli.status import Status, reporting_errors
from judge.report.console import Console
from judge.report.text import shown_path

if TYPE_CHECKING:
    from subprocess import Popen

#: Also the letters that the same keys type while the keyboard is set to Korean.
_KEYS = {
    **dict.fromkeys("sSㄴ", "submit"),
    **dict.fromkeys("tTㅅ", "stress"),
    **dict.fromkeys("rRㄱ", "run"),
    **dict.fromkeys("qQㅂ\x03\x04", "quit"),
}
# Not `-m judge`, which would let a user's own random.py or queue.py stand in for Python's.
_JUDGE = "import sys; sys.path[0] = sys.argv.pop(1); from judge.cli import main; main()"


@click.command()
@click.argument("target", required=False, shell_complete=options.complete_target)
@options.problem_option
@options.python_option
@no_sandbox_option
@reporting_errors
def watch(target: str | None, problem: str | None, python: str | None) -> Status:
    """Judge the visible cases on every save. Keys: s submits, t stresses, r runs, q quits.

    TARGET is a solution file or a problem. Default: the file in practice/ that was saved last.
    """
    from judge.cli.keys import listening
    from judge.grading.targets import latest_attempt, locate
    from judge.languages.registry import Languages
    from judge.practice.saves import SaveWatcher
    from judge.workspace.catalog import Catalog

    catalog, languages = Catalog(Path.cwd()), Languages(python)
    target = target or str(latest_attempt(catalog))
    entry, solution = locate(target, problem, catalog, languages)
    files = {entry.path, catalog.writable_path(entry)}
    paths = [solution.path, *files, *(path.with_suffix(".py") for path in files)]
    query = entry.name if entry in catalog.entries else str(entry.path)
    flags = ["-p", query, *(["--python", python] if python else [])]
    flags += ["--no-sandbox"] * is_unconfined()
    session = _Session([*flags, "--", shown_path(solution.path)])
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    saves = SaveWatcher(paths, lambda: session.events.put("saved"))
    with saves, listening(lambda key: session.events.put(_KEYS.get(key, ""))):
        session.loop()
    return Status.PASSED


class _Session:
    """Each command is a process of its own, so a stale one can simply be ended."""

    def __init__(self, arguments: list[str]) -> None:
        from queue import SimpleQueue

        self.events: SimpleQueue[str] = SimpleQueue()
        self._arguments = arguments
        self._console = Console()
        self._process: Popen[bytes] | None = None
        self._command = ""
        self._is_run_owed = False

    def loop(self) -> None:
        from queue import Empty

        try:
            self._start("run")
            while True:
                try:
                    event = self.events.get(timeout=0.05 if self._process else 1)
                except Empty:
                    event = ""
                if event == "quit":
                    return
                self._handle(event)
        finally:
            self._stop()

    def _handle(self, event: str) -> None:
        if self._process and self._process.poll() is not None:
            self._process = None
            self._console.write("", self._console.dim("s submit  t stress  r run  q quit"))
        if self._process and self._command == "submit":
            self._is_run_owed |= event == "saved"  # A submission is let finish, to be recorded.
        elif event or self._is_run_owed:
            self._start(event if event in _KEYS.values() else "run", clear=not self._is_run_owed)

    def _start(self, command: str, clear: bool = True) -> None:
        import subprocess

        if self._stop():
            self._console.write("", "cancelled")
        if clear and self._console.is_terminal:
            click.clear()
        self._console.write(self._console.dim(f"{time.strftime('%H:%M:%S')}  {command}"))
        package_parent = str(Path(__file__).parents[2])
        words = [sys.executable, "-c", _JUDGE, package_parent, command, *self._arguments]
        self._process = subprocess.Popen(words, stdin=subprocess.DEVNULL)
        self._command, self._is_run_owed = command, False

    def _stop(self) -> bool:
        """Whether anything was running."""
        process, self._process = self._process, None
        if process is None or process.poll() is not None:
            return False
        process.terminate()
        process.wait()
        return True
