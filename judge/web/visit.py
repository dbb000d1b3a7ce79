"""One browser tab's stay on one page: its language, its settings, and its running work."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote

from fastapi import Request
from nicegui import ui

from judge.app.attempts import Version, digest_of
from judge.app.context import Context
from judge.app.events import AnyEvent, Events
from judge.app.preparing import Preparer
from judge.app.stress import StressReport
from judge.grading.verdicts import Result
from judge.messages.localised import LANGUAGES
from judge.messages.translation import wording_for
from judge.web.archive_job import Imports
from judge.web.installations import Installation
from judge.web.jobs import Jobs
from judge.web.saving import OpenFiles
from judge.web.submissions import Submissions

_Result = TypeVar("_Result")
PROBLEMS_ADDRESS = "/problems"


class Replaced(NamedTuple):
    """The last reset or restore of an attempt, which can be undone."""

    said: str
    old_text: str
    new_digest: str


class Site(NamedTuple):
    """The state that all the browser's tabs share."""

    jobs: Jobs
    files: OpenFiles
    preparer: Preparer
    #: The pages' language, "ko" or "en", until the reader picks another.
    language: str
    submissions: Submissions
    imports: Imports
    #: Each attempt's last reset or restore.
    replaced: dict[Path, Replaced]
    #: Each attempt's last search for a counter-example.
    searches: dict[Path, StressReport]
    #: Each language's last installation.
    installations: dict[str, Installation]

    def note_replaced(
        self, path: Path, old: Version | None, new: str, said: str
    ) -> Replaced | None:
        """Notes what an attempt held. A replacement that changed nothing leaves the last one."""
        if old is None or old.digest == digest_of(new):
            return None
        self.replaced[path] = Replaced(said, old.text, digest_of(new))
        return self.replaced[path]


class Visit:
    def __init__(self, site: Site, request: Request) -> None:
        self.site = site
        self.request = request
        self.client = ui.context.client
        self._settings = dict(request.cookies)
        language = self.setting("language")
        self.words = wording_for(
            language if language in LANGUAGES else site.language, site.jobs.folder, is_page=True
        )
        self.is_leaving = False
        #: Makes a result's Trace button, on a page that has the tab for it.
        self.offer_trace: Callable[[Result], None] = lambda _: None
        self._following: set[Context] = set()
        self.client.on_disconnect(self.stop)

    def setting(self, name: str) -> str:
        return self._settings.get(f"judge-{name}", "")

    def remember(self, name: str, value: str) -> None:
        """Keeps a setting in the browser."""
        self._settings[f"judge-{name}"] = value
        self.client.run_javascript(f"judge.remember({json.dumps(name)}, {json.dumps(value)})")

    def go_to(self, address: str) -> None:
        self.is_leaving = True
        with self.client:  # The button that asked may be gone by now, with its dialog.
            ui.navigate.to(address)

    def reload(self) -> None:
        if not self.is_leaving:
            with self.client:
                ui.navigate.reload()

    async def call(self, use_case: Callable[..., _Result], *arguments: Any) -> _Result:
        return await self.site.jobs.call(lambda context: use_case(context, *arguments))

    async def follow(
        self,
        use_case: Callable[[Context], Events[_Result]],
        on_event: Callable[[AnyEvent], object] = lambda _: None,
        context: Context | None = None,
    ) -> _Result:
        """Shows a use case's events and returns its result. `stop`, or leaving, cancels it."""
        context = context or self.site.jobs.new_context()
        self._following.add(context)
        try:
            return await self.site.jobs.follow(use_case, on_event, context)
        finally:
            self._following.discard(context)

    def stop(self) -> None:
        for context in self._following:
            context.cancel()


def problem_address(name: str, language: str | None = None) -> str:
    return f"/problems/{quote(name, safe='')}" + (f"?lang={language}" if language else "")


def exam_address(number: int) -> str:
    return f"/exams/{number}"


def review_address(name: str) -> str:
    return f"/reviews/{quote(name, safe='')}"
