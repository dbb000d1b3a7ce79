"""This system's way to start a job."""

import os
import sys

if sys.platform == "win32":
    from judge.sandbox.windows import WindowsSpawner as NativeSpawner
else:
    from judge.sandbox.posix import ForkSpawner as NativeSpawner

__all__ = ["NativeSpawner", "starts_each_job"]


def starts_each_job() -> bool:
    """Tells whether each job costs a new interpreter. JUDGE_NO_FORK=1 makes it so anywhere."""
    return sys.platform == "win32" or os.environ.get("JUDGE_NO_FORK") == "1"
