"""Loading and running the script that does a job's work, on any system."""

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
