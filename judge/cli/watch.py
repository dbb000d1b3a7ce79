"""judge watch"""

from __future__ import annotations

import signal
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from judge.app.context import Context
from judge.app.status import Status
from judge.cli import options
from judge.cli.command import with_context
from judge.cli.screen import Screen
from judge.report.console import Console

if TYPE_CHECKING:
    from subprocess import Popen

    from judge.app.watch import Watch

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
@options.no_sandbox_option
@with_context
def watch(context: Context, screen: Screen, target: str | None, problem: str | None) -> Status:
    """Judge the visible cases on every save. Keys: s submits, t stresses, r runs, q quits.

    TARGET is a solution file or a problem. Default: whichever file in practice/ was saved last.
    """
    from judge.app.watch import Watch
    from judge.cli.keys import listening
    from judge.workspace.saves import SaveWatcher

    watched = Watch(context, target, problem)
    flags = ["--python", context.python] if context.python else []
    flags += [] if context.is_confined else ["--no-sandbox"]
    session = _Session(watched, flags, screen.console)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    saves = SaveWatcher(watched.files, lambda: session.events.put("saved"))
    with saves, listening(lambda key: session.events.put(_KEYS.get(key, ""))):
        session.loop()
    return Status.PASSED


class _Session:
    """Answers saves and keys. Each command is a process, so a stale one can simply be ended."""

    def __init__(self, watched: Watch, flags: list[str], console: Console) -> None:
        from queue import SimpleQueue

        self.events: SimpleQueue[str] = SimpleQueue()
        self._watched = watched
        self._flags = flags
        self._console = console
        self._words = console.words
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
            keys = self._words.text("s submit  t stress  r run  q quit")
            self._console.write("", self._console.dim(keys))
        if self._process and self._command == "submit":
            self._is_run_owed |= event == "saved"  # A submission is let finish, to be recorded.
        elif event or self._is_run_owed:
            self._start(event if event in _KEYS.values() else "run", clear=not self._is_run_owed)

    def _start(self, command: str, clear: bool = True) -> None:
        import subprocess

        if self._stop():
            self._console.write("", self._words.text("cancelled"))
        if clear and self._console.is_terminal:
            click.clear()
        self._console.write(self._console.dim(f"{time.strftime('%H:%M:%S')}  {command}"))
        package_parent = str(Path(__file__).parents[2])
        path, problem = self._watched.solution()
        words = [sys.executable, "-c", _JUDGE, package_parent, command, *self._flags]
        words += [*(["-p", problem] if problem else []), "--", self._words.path(path)]
        self._process = subprocess.Popen(words, stdin=subprocess.DEVNULL)
        self._command, self._is_run_owed = command, False

    def _stop(self) -> bool:
        """Ends the running command, and tells whether there was one."""
        process, self._process = self._process, None
        if process is None or process.poll() is not None:
            return False
        process.terminate()
        process.wait()
        return True
