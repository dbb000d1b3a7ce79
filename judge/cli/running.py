"""The runner that a command uses: confined, unless --no-sandbox says otherwise."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from judge.report.console import Console
from judge.workspace.places import LIBRARY, cache_folder, workspace_above

if TYPE_CHECKING:
    from judge.grading.runner import Runner
    from judge.sandbox.model import Confinement, Guard

_UNCONFINED = "judge.no_sandbox"

no_sandbox_option = click.option(
    "--no-sandbox",
    is_flag=True,
    expose_value=False,
    callback=lambda context, _, given: context.meta.update({_UNCONFINED: given}),
    help="Let solutions use your files and the network. The limits still hold.",
)


def is_unconfined() -> bool:
    return bool(click.get_current_context().meta.get(_UNCONFINED))


def confinement() -> Confinement:
    from judge.sandbox.model import Confinement

    cache, home = os.environ.get("JUDGE_CACHE"), os.path.expanduser("~")
    folders = (LIBRARY, workspace_above(Path.cwd()), cache, home)
    return Confinement(tuple(os.path.abspath(folder) for folder in folders if folder))


@contextmanager
def open_runner(jobs: int | None = None) -> Iterator[Runner]:
    from judge.grading.runner import Runner, default_jobs

    with Runner(jobs or default_jobs(), None if is_unconfined() else confinement()) as runner:
        yield runner
    if runner.missing_guards:
        _say_once(runner.missing_guards)


def _say_once(missing: set[Guard]) -> None:
    """Once for the user, not for each run: on Windows and macOS it would never stop."""
    from judge.report.guards import notice

    told = cache_folder() / "-".join(["told", "without", *sorted(each.value for each in missing)])
    if not os.path.exists(told):
        Console(errors=True).say(notice(missing))
        with suppress(OSError):
            told.parent.mkdir(parents=True, exist_ok=True)
            told.touch()
