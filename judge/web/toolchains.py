"""The dialogs that list, install and remove toolchains, and the buttons that open them."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from nicegui import ui

from judge.app.install import Availability, availabilities, installable_for, remove
from judge.languages.names import TOOLCHAIN_TITLES
from judge.messages.base import Message
from judge.messages.errors import CauseAndRemedy, InputError
from judge.messages.installing import Downloading
from judge.report.toolchains import copy_size, state_label
from judge.web.editor import LANGUAGE_TITLES
from judge.web.installations import Installation
from judge.web.parts import (
    box,
    button,
    dialog,
    error_notice,
    errors_shown_in,
    icon_button,
    notice,
    offer_remedies,
    text,
)
from judge.web.visit import Visit

_POLL_SECONDS = 0.2
_TITLES = LANGUAGE_TITLES | TOOLCHAIN_TITLES


class Toolchains:
    """The button at the top of a page. It also puts “Install” on that page's errors."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._words = visit, visit.words
        #: The errors that have a button, and the language that each is about.
        self._errors: list[tuple[ui.element, str]] = []
        self._rows: ui.element | None = None
        icon_button("handyman", self._words.text("Languages and their tools"), self._list)
        offer_remedies(self._offer)

    def _offer(self, error: InputError, shown: ui.element) -> None:
        if name := installable_for(error):
            self._errors.append((shown, name))
            self._install_button(name)

    def _install_button(self, name: str) -> None:
        label, start = self._words.text("Install"), partial(self._install, name)
        button(label, start, "plain", "download").classes("install")

    def _install(self, name: str) -> None:
        known = self._visit.site.installations
        if name not in known or known[name].ending or known[name].question:
            known[name] = Installation(self._visit.site.jobs, name)
        _InstallDialog(self._visit, name, known[name], self._show_changes)

    async def _show_changes(self) -> None:
        """Brings the list up to date, and takes back each error that no longer holds."""
        found = await self._visit.call(availabilities)
        present = {each.name for each in found if each.program}
        for shown, name in self._errors:
            if name in present and not shown.is_deleted:
                said = self._words.text("{title} is ready to use.", title=_TITLES[name])
                with shown.clear().classes(remove="error"):
                    text(said)
        if self._rows and not self._rows.is_deleted:
            with self._rows.clear():
                for each in sorted(found, key=lambda one: list(LANGUAGE_TITLES).index(one.name)):
                    self._row(each)

    async def _list(self) -> None:
        with dialog(self._words.text("Languages and their tools")) as shown:
            with box("stack") as self._rows:
                ui.spinner(size="18px")
            self._said = box("stack")
            with box("actions"):
                button(self._words.text("Close"), shown.close)
        with errors_shown_in(self._said, self._words):
            await self._show_changes()

    def _row(self, availability: Availability) -> None:
        words, error = self._words, availability.error
        running = self._visit.site.installations.get(availability.name)
        with box("toolchain"):
            with box():
                text(f"{availability.title} · {state_label(availability, words)}", "strong")
                if availability.state != "installable":
                    about = words.say(CauseAndRemedy(error)) if error else availability.program
                    text(about or "", "caption")
                if availability.megabytes:
                    text(copy_size(availability, words), "caption")
            if running and running.is_downloading:
                button(
                    words.text("Installing..."), partial(self._install, availability.name), "plain"
                )
            elif availability.state == "installable":
                self._install_button(availability.name)
            elif availability.megabytes:
                button(words.text("Remove"), partial(self._ask_to_remove, availability), "plain")

    def _ask_to_remove(self, availability: Availability) -> None:
        words = self._words

        async def remove_it() -> None:
            asking.close()
            with errors_shown_in(self._said.clear(), words):
                said = await self._visit.follow(partial(remove, name=availability.name))
                await self._show_changes()
                if not self._said.is_deleted:
                    with self._said:
                        notice(words.say(said))

        with dialog(words.text("Remove {title}", title=availability.title)) as asking:
            text(words.text("Your code and your history stay. You can install it again."))
            with box("actions"):
                button(words.text("Close"), asking.close)
                button(words.text("Remove"), remove_it, "main")


class _InstallDialog:
    """Follows an installation. Closing it stops no download."""

    def __init__(
        self,
        visit: Visit,
        name: str,
        installation: Installation,
        on_change: Callable[[], Awaitable[None]],
    ) -> None:
        self._words, self._installation = visit.words, installation
        self._stage: object = None
        title = self._words.text("Install {title}", title=_TITLES[name])
        with dialog(title) as self._dialog:
            self._body = box("stack")
            self._actions = box("actions")
        with visit.client.content:  # It outlives the dialog, to bring the page up to date.
            self._timer = ui.timer(_POLL_SECONDS, partial(self._poll, on_change))
        self._show()

    async def _poll(self, on_change: Callable[[], Awaitable[None]]) -> None:
        is_open = not self._dialog.is_deleted
        if is_open:
            self._show()
        if self._installation.ending or not (is_open or self._installation.is_downloading):
            self._timer.deactivate()
            with suppress(InputError):
                await on_change()

    def _show(self) -> None:
        work = self._installation
        stage = (work.question, work.is_downloading, work.ending)
        if stage != self._stage:
            self._stage = stage
            with self._body.clear():
                self._show_stage()
            with self._actions.clear():
                self._show_buttons()
        if work.doing and not (work.question or work.ending):
            self._doing.text = self._words.say(work.doing)
            share = work.doing.done / work.doing.total if isinstance(work.doing, Downloading) else 0
            self._bar.value = share
            self._bar.props["indeterminate"] = not share

    def _show_stage(self) -> None:
        work, words = self._installation, self._words
        if isinstance(work.ending, InputError):
            error_notice(work.ending, words)
        elif isinstance(work.ending, Message):
            notice(words.say(work.ending))
        elif work.ending:
            notice(words.text("Stopped."), "warning")
        elif work.question:
            text(words.say(work.question.summary))
        else:
            self._doing = text(words.text("Running...")).props("role=status")
            self._bar = ui.linear_progress(show_value=False).props("indeterminate")
            if work.is_downloading:
                text(words.text("It goes on if you close this."), "caption")

    def _show_buttons(self) -> None:
        work, words = self._installation, self._words
        if work.is_downloading:
            button(words.text("Stop"), work.stop, "plain", "stop").classes("q-mr-auto")
        button(words.text("Close"), self._dialog.close)
        if work.is_downloading:  # It takes the second click of a double click on Download.
            button(words.text("Installing..."), work.agree, "main", "download").disable()
        if work.question:
            label = words.text("Download {megabytes} MB", megabytes=work.question.megabytes)
            button(label, work.agree, "main", "download")
