"""Runs use cases in threads, so that no page ever waits for one."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from judge.app.context import Context
from judge.app.events import AnyEvent, Events, follow
from judge.app.status import error_for_bug
from judge.grading.runner import CancelledError
from judge.messages.errors import InputError

_Result = TypeVar("_Result")
_MOST_AT_ONCE = 64


class Jobs:
    """All of a server's use cases. Each has a context of its own."""

    def __init__(self, context: Context) -> None:
        self.folder = context.folder
        self.new_context = context.another
        self._threads = ThreadPoolExecutor(_MOST_AT_ONCE)
        self._running: set[Context] = set()

    async def call(
        self, use_case: Callable[[Context], _Result], context: Context | None = None
    ) -> _Result:
        """Returns the use case's result. A fault of our own is raised as an InputError too."""
        own = context or self.new_context()

        def work() -> _Result:
            with own:
                return use_case(own)

        self._running.add(own)
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        except (InputError, CancelledError):
            raise
        except Exception as bug:
            raise error_for_bug(bug) from bug
        finally:
            own.cancel()  # Stops the thread, if the caller was cancelled while it waited.
            self._running.discard(own)

    async def follow(
        self,
        use_case: Callable[[Context], Events[_Result]],
        on_event: Callable[[AnyEvent], object],
        context: Context,
    ) -> _Result:
        """Hands each event to `on_event`, in the caller's task, and returns the result."""
        loop, events = asyncio.get_running_loop(), asyncio.Queue[AnyEvent | None]()

        def pass_on(event: AnyEvent) -> None:
            loop.call_soon_threadsafe(events.put_nowait, event)

        work = asyncio.create_task(self.call(lambda own: follow(use_case(own), pass_on), context))
        work.add_done_callback(lambda _: events.put_nowait(None))
        try:
            while (event := await events.get()) is not None:
                on_event(event)
            return await work
        finally:
            work.cancel()

    def stop_all(self) -> None:
        for context in self._running:
            context.cancel()
