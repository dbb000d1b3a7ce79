"""Lets one process at a time fill a cache, so that the others need not do the same work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def in_turn(path: Path, while_waiting: Callable[[], None]) -> Iterator[None]:
    """Waits for the lock beside a path, and holds it. If none can be made, goes on without."""
    from filelock import FileLock, Timeout

    lock = FileLock(path.with_suffix(".lock"), timeout=0.05)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        while not lock.is_locked:
            try:
                lock.acquire()
            except Timeout:
                while_waiting()
    try:
        yield
    finally:
        lock.release()
