"""Answers SQL calls on a private MySQL server, which is started at the first of them."""

from __future__ import annotations

import time
from collections.abc import Callable
from threading import Event, Lock
from typing import TYPE_CHECKING

from judge.grading.outcome import Outcome, judge_fault
from judge.languages.language import Call
from judge.languages.replies import Fault, FaultKind, Returned
from judge.messages.errors import CauseOf, MissingToolError

if TYPE_CHECKING:
    from judge.languages.mysql.session import Session

_CANCEL_POLL = 0.05
#: A server that would not start is not tried again for this many seconds.
_SECONDS_AFTER_FAILURE = 30
_UNWANTED = Outcome(Fault(FaultKind.JUDGE))


class _UnwantedError(Exception):
    """Nobody waits for the call any more."""


class Database:
    """Runs one call at a time. Any thread may use it. Closing it ends the server."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._closed = Event()
        self._session: Session | None = None
        self._failure: tuple[float, MissingToolError] | None = None

    def outcome_of(self, call: Call, cancelled: Event) -> Outcome:
        def stop_if_unwanted() -> None:
            if cancelled.is_set() or self._closed.is_set():
                raise _UnwantedError

        try:
            while not self._lock.acquire(timeout=_CANCEL_POLL):
                stop_if_unwanted()
            try:
                return self._with_retry(call, stop_if_unwanted)._replace(was_glance=call.is_glance)
            finally:
                self._lock.release()
        except _UnwantedError:
            return _UNWANTED
        except MissingToolError as error:
            return Outcome(Fault(FaultKind.MISSING_TOOL, reason=CauseOf(error)))

    def close(self) -> None:
        self._closed.set()
        with self._lock:
            self._end_session()

    def _with_retry(self, call: Call, check: Callable[[], None]) -> Outcome:
        """Tries once more on a new server, since an earlier query may have harmed this one."""
        from judge.languages.mysql.session import ServerLostError
        from judge.messages.language_mysql import ServerFailed

        for _ in range(2):
            check()
            try:
                return self._run(self._ready(call, check), call, check)
            except ServerLostError as error:
                self._end_session()
                said = str(error)
        return judge_fault(ServerFailed(said), said)

    def _run(self, session: Session, call: Call, check: Callable[[], None]) -> Outcome:
        tables = call.schema.tables if call.schema else ()
        arguments = list(call.arguments) if call.schema else []
        ending, seconds = session.run(call.solution.source, tables, arguments, call.limits, check)
        if call.is_trusted and isinstance(ending, Returned) and any(rows[1:] for rows in arguments):
            backwards = [rows[::-1] for rows in arguments]
            again, _ = session.run(call.solution.source, tables, backwards, call.limits, check)
            if isinstance(again, Returned):
                ending = Returned(ending.value._replace(rows_if_reversed=again.value.rows))
        return Outcome(ending, seconds)

    def _ready(self, call: Call, check: Callable[[], None]) -> Session:
        from judge.languages.mysql.session import open_session

        if self._session and self._session.is_sound:
            return self._session
        self._end_session()
        if self._failure and time.monotonic() < self._failure[0]:
            raise self._failure[1]
        try:
            self._session = open_session(call.solution.language.tools()[0], check)
        except MissingToolError as error:
            self._failure = time.monotonic() + _SECONDS_AFTER_FAILURE, error
            raise
        return self._session

    def _end_session(self) -> None:
        if self._session:
            self._session.close()
        self._session = None
