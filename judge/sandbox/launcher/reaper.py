"""Linux: gives the launcher a parent that clears up after it, however it ends."""

from __future__ import annotations

import os

from .harness import run_and_exit
from .linux import adopt_orphans
from .orphans import kill_orphans
from .removal import remove

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def fork_under_reaper(
    folder: str, pipes: tuple[int, int], meanwhile: Callable[[int], None] | None = None
) -> None:
    """Forks, and returns only in the child. Call it before there are threads.

    The parent calls `meanwhile` with the child's number. When the child ends, the parent kills all
    that it left, removes the folder, and exits with status 0.
    """
    adopt_orphans()
    launcher = os.fork()
    if launcher == 0:
        return
    for descriptor in pipes:
        os.close(descriptor)
    if meanwhile:
        meanwhile(launcher)
    os.waitpid(launcher, 0)
    kill_orphans()
    run_and_exit(lambda: remove(folder))
