"""Gets ready for a problem while its user is still reading or typing.

Hidden tests are made by another process, since a problem's generators would slow this one.
"""

import gc
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Lock, Thread

from judge.app.context import Context
from judge.app.events import follow
from judge.app.subject import Subject, reference_of
from judge.grading.verdicts import call_for
from judge.kinds.registry import kind_of
from judge.messages.errors import InputError
from judge.problems.model import Problem
from judge.sandbox.model import NO_WINDOW

# Not `-m`, which would let a user's own random.py or queue.py stand in for Python's.
_START = "import sys; sys.path[0] = sys.argv[1]; from judge.app.preparing import main; main()"
_SECONDS_TO_STOP = 2


class Preparer:
    """Makes hidden tests for the problem that was named last. Closing it ends the work."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._lock = Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._problem: Path | None = None

    def prepare(self, problem: Path) -> None:
        with self._lock:
            if problem != self._problem:
                self.close()
                self._problem = problem
                self._process = start_preparing(self._context, problem, owner=os.getpid())

    def close(self) -> None:
        if self._process:
            _end(self._process)


@contextmanager
def preparing_meanwhile(context: Context, problems: list[Path]) -> Iterator[None]:
    """Within this, each spare core makes the tests of its share of the problem files, in order."""
    problems, spare = list(dict.fromkeys(problems)), context.runner.jobs - 1
    with ExitStack() as running:
        for first in range(min(spare, len(problems) - 1)):
            share = problems[first::spare]
            running.callback(_end, start_preparing(context, *share, owner=os.getpid()))
        yield


def _end(process: "subprocess.Popen[bytes]") -> None:
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(_SECONDS_TO_STOP)
    process.kill()
    process.wait()


def start_preparing(context: Context, *problems: Path, owner: int = 0) -> "subprocess.Popen[bytes]":
    """Starts a process that makes problem files' tests and exits, or sooner if its owner does."""
    settings = [context.python or "", "confined" * context.is_confined, owner]
    words = [Path(__file__).parents[2], context.folder, *settings, *problems]
    return subprocess.Popen(
        [sys.executable, "-c", _START, *map(str, words)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=NO_WINDOW,
    )


def warm_compiler(context: Context, problem: Problem, attempt: Path) -> None:
    """Builds an attempt now, so that the compiler or SQL server is already running for the next."""
    with suppress(InputError):
        solution = context.languages.read(attempt)
        if solution.language.has_builds or kind_of(problem).needs_server:
            context.runner.build(call_for(problem, solution, case) for case in problem.cases[:1])


def main() -> None:
    """Makes the tests. An error is left for the submission to meet and report."""
    from judge.app.suite import prepare_suite

    gc.set_threshold(100_000)  # Large inputs are many objects and no garbage.
    _, folder, python, confined, owner, *problems = sys.argv[1:]
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if int(owner):
        Thread(target=_exit_after, args=[int(owner)], daemon=True).start()
    with Context(
        Path(folder), python=python or None, jobs=1, is_confined=bool(confined)
    ) as context:
        for entry in map(context.catalog.find, problems):
            if reference := reference_of(context, entry):
                follow(prepare_suite(context, Subject(entry, context.problem(entry), reference)))


def _exit_after(owner: int) -> None:
    import psutil

    with suppress(psutil.Error):
        psutil.Process(owner).wait()
    os._exit(1)
