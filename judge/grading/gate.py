"""Lets calls run side by side or alone, and keeps count of the time that they share."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition


class Gate:
    def __init__(self) -> None:
        self._changed = Condition()
        self._running = 0
        #: Tickets that wait to run alone, or are running so.
        self._exclusive: list[int] = []
        self._crowded = 0.0
        self._counted_at = time.monotonic()

    def crowded_seconds(self) -> float:
        """Returns the total time for which two or more calls have run at once."""
        with self._changed:
            self._count(0)
            return self._crowded

    @contextmanager
    def shared(self) -> Iterator[None]:
        with self._changed:
            self._changed.wait_for(lambda: not self._exclusive)
            self._count(+1)
        try:
            yield
        finally:
            with self._changed:
                self._count(-1)
                self._changed.notify_all()

    @contextmanager
    def alone(self, ticket: int) -> Iterator[None]:
        """Waits until nothing else runs. Lower tickets go first, as their results are due first."""
        with self._changed:
            self._exclusive.append(ticket)
            self._changed.wait_for(lambda: not self._running and ticket == min(self._exclusive))
            self._count(+1)
        try:
            yield
        finally:
            with self._changed:
                self._count(-1)
                self._exclusive.remove(ticket)
                self._changed.notify_all()

    def _count(self, change: int) -> None:
        now = time.monotonic()
        if self._running > 1:
            self._crowded += now - self._counted_at
        self._counted_at = now
        self._running += change
