"""Turns work into progress events: work that reports to a callback, or another use case."""

from collections.abc import Callable
from contextlib import closing
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TypeVar

from judge.app.context import Context
from judge.app.events import Event, Events, Progress
from judge.messages.base import Message
from judge.messages.errors import InputError

_Result = TypeVar("_Result")
_SECONDS_BETWEEN_EVENTS = 0.05
#: Cancelled work is waited for only this long, since a problem's own code may never notice.
_SECONDS_TO_STOP = 1.0


def with_progress(
    context: Context, work: Callable[[Callable[[Message | Event], None]], _Result]
) -> Events[_Result]:
    """Runs `work` in a thread, yields what it reports, and returns what it returns.

    A message is yielded as progress. A report replaces any of its kind that is not yet yielded.
    """
    results: SimpleQueue[tuple[_Result] | BaseException] = SimpleQueue()
    latest: dict[type[Event], Event] = {}

    def report(news: Message | Event) -> None:
        context.stop_if_cancelled()
        event = news if isinstance(news, Event) else Progress(news)
        latest[type(event)] = event

    def run() -> None:
        try:
            results.put((work(report),))
        except BaseException as error:
            results.put(error)

    thread, result = Thread(target=run, daemon=True), None
    thread.start()
    try:
        while result is None:
            try:
                result = results.get(timeout=_SECONDS_BETWEEN_EVENTS)
            except Empty:
                context.stop_if_cancelled()
                yield from (latest.pop(kind) for kind in list(latest))
    finally:
        if result is None:
            context.cancel()
            thread.join(_SECONDS_TO_STOP)
    if isinstance(result, BaseException):
        raise result
    return result[0]


def quietly(events: Events[_Result], doing: Message) -> Events[_Result]:
    """Passes on a use case's errors and added cases. Other events become progress."""
    from judge.messages.adding import CaseAdded  # A single submission needs none of these.

    with closing(events):
        while True:
            try:
                event = next(events)
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]
            yield event if isinstance(event, InputError | CaseAdded) else Progress(doing)
