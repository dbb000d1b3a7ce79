"""The page that imports an archive, and lists the imported solutions that fail."""

from functools import partial

from nicegui import ui

from judge.app.archive import ArchiveReport
from judge.app.context import Context
from judge.app.exam_rules import ExamSecrets
from judge.app.findings import Imported, latest_imported
from judge.messages.archives import ImportProgress, NoImportInExam
from judge.messages.errors import InputError
from judge.practice.findings import Finding
from judge.report.archive import finding_groups, outcome_lines, passed_line, strict_note
from judge.report.history import when_submitted
from judge.web.archive_job import ImportJob
from judge.web.editor import LANGUAGE_TITLES
from judge.web.frame import page
from judge.web.parts import box, button, clickable_row, error_notice, errors_shown_in, notice, text
from judge.web.past_failure import open_past_failure
from judge.web.visit import Visit

_POLL_SECONDS = 0.25
_MOST_ERRORS = 20


def _is_exam_running(context: Context) -> bool:
    return bool(ExamSecrets(context).keys)


async def archive_page(visit: Visit) -> None:
    words = visit.words
    async with page(visit, words.text("Import past solutions"), "column-page") as bar:
        text(words.text("Import past solutions"), tag="h1")
        if await visit.call(_is_exam_running):
            error_notice(NoImportInExam(), words)
            return
        said = words.text(
            "Your solutions are judged and added to the history with their dates, and you see "
            "which are really wrong. A folder made by BaekjoonHub works best. It is only read."
        )
        text(said, tag="p")
        form, findings = ImportForm(visit), FindingsView(visit)
        bar.on_history_change = findings.refresh
        await findings.refresh()
        ui.timer(_POLL_SECONDS, form.refresh)


class ImportForm:
    """Takes a folder, and follows the server's import, whichever tab began it."""

    def __init__(self, visit: Visit) -> None:
        self._imports, self._words = visit.site.imports, visit.words
        words = visit.words
        self._job: ImportJob | None = None
        self._ending: object = None
        with box("spread"):
            self._folder = ui.input(words.text("The folder's path")).classes("grow")
            self._folder.props("dense outlined autofocus maxlength=2000")
            self._folder.on("keydown.enter", self._start, args=[])
            self._starter = button(words.text("Import"), self._start, "main")
        for how in (
            words.text(
                "Windows: hold Shift, right-click the folder, choose Copy as path, and paste here."
            ),
            words.text("macOS: click the folder, press Option+Command+C, and paste here."),
            words.text("Only on GitHub? Choose Code, then Download ZIP, and unpack it first."),
        ):
            text(how, "caption")
        with box("stack") as self._running:
            self._bar = ui.linear_progress(show_value=False)
            with box("working").props("role=status"):
                button(words.text("Stop"), self._stop, "plain", "stop")
                self._doing = text("", "caption")
            text(words.text("It goes on if you leave this page."), "caption")
        self._outcome = box("stack outcome")
        self.refresh()

    def _start(self) -> None:
        self._imports.start(self._folder.value or "")
        self.refresh()

    def _stop(self) -> None:
        if self._job:
            self._job.stop()

    def refresh(self) -> None:
        job = self._imports.last
        is_running = job is not None and job.ending is None
        self._running.set_visibility(is_running)
        self._starter.set_enabled(not is_running)
        if job is None:
            return
        if job is not self._job:
            self._job, self._folder.value = job, job.typed
        doing = job.doing
        self._doing.text = self._words.say(doing)
        self._bar.value = doing.done / doing.total if isinstance(doing, ImportProgress) else 0
        if job.ending is not self._ending:
            self._ending = job.ending
            self._outcome.clear()
            with self._outcome:
                self._show_ending(job)

    def _show_ending(self, job: ImportJob) -> None:
        words, ending = self._words, job.ending
        if isinstance(ending, ArchiveReport):
            with box("notice").props("role=status"):
                for line in outcome_lines(ending, words):
                    text(line)
            errors = ending.contents.errors
            for error in errors[:_MOST_ERRORS]:
                error_notice(error, words)
            if (more := len(errors) - _MOST_ERRORS) > 0:
                text(words.text("There are {count} more.", count=more), "caption")
        elif isinstance(ending, InputError):
            error_notice(ending, words)
        elif ending is not None:
            notice(words.say(ending), "warning")


class FindingsView:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._words = visit, visit.words
        self._failing: list[Imported] = []
        self._passed, self._groups = text("", "strong"), box("stack findings")

    async def refresh(self) -> None:
        with errors_shown_in(self._groups, self._words):
            imported = await self._visit.call(latest_imported)
            self._passed.text = passed_line(imported, self._words) if imported else ""
            failing = [each for each in imported if each.finding is not Finding.PASSED]
            if failing != self._failing:  # A row that is made again loses a click.
                self._failing = failing
                self._groups.clear()
                with self._groups:
                    self._show_groups()

    def _show_groups(self) -> None:
        for finding, title, meaning, found in finding_groups(self._failing, self._words):
            text(title, tag="h2")
            text(f"{meaning} {strict_note(finding, found, self._words)}", "caption")
            with box(f"past {finding.value}"):
                for each in found:
                    self._show_row(each)

    def _show_row(self, imported: Imported) -> None:
        made = imported.submission
        with clickable_row("past-row", partial(open_past_failure, self._visit, imported)):
            text(f"{made.total:.1f}", "points", "span")
            text(imported.title, "title", "span")
            text(LANGUAGE_TITLES.get(made.language, made.language), "caption", "span")
            text(when_submitted(made.at, self._words), "caption", "span")
