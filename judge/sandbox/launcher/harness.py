"""Loads the script that does a job's work."""

from __future__ import annotations

import os
import sys
from importlib.machinery import SourceFileLoader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

MB = 1024 * 1024


def load(script: str) -> Any:
    module = type(sys)("harness")
    SourceFileLoader("harness", script).exec_module(module)
    return module


def take_standard_input() -> int:
    """The judge's end of it is for the launcher. A job reads nothing there."""
    line = os.dup(0)
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    return line


def stack_size(memory: int) -> int:
    """So large that it cannot overflow before memory runs out."""
    return max(memory // MB, 64) * MB


def run_and_exit(work: Callable[[], None]) -> NoReturn:
    try:
        work()
    except BaseException:
        sys.excepthook(*sys.exc_info())
        sys.stderr.flush()
        os._exit(1)
    os._exit(0)
