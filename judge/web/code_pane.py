"""The pane with the editor: which attempt it has, and the replacing of its code."""

import json
from collections.abc import Callable
from functools import partial

from nicegui import background_tasks, ui

from judge.app.attempts import (
    Attempt,
    Version,
    attempt_at,
    digest_of,
    open_attempt,
    replace_attempt,
)
from judge.app.browse import problem_named
from judge.app.context import Context
from judge.app.preparing import warm_compiler
from judge.app.start import unfinished_submission
from judge.grading.verdicts import Result
from judge.kinds.registry import kind_of
from judge.messages.errors import MissingToolError
from judge.practice.history import Submission
from judge.problems.model import Problem
from judge.web.editor import LANGUAGE_TITLES, Editor
from judge.web.failures import failed_line, reason_text
from judge.web.outdated import OutdatedNotes
from judge.web.parts import box, button, error_notice, errors_shown_in, text, undo_notice
from judge.web.visit import Replaced, Visit, problem_address


def opened_attempt(
    context: Context, name: str, language: str | None
) -> tuple[Attempt, Version | None]:
    attempt = attempt_at(context, problem_named(context, name)[0], language)
    return attempt, open_attempt(context, attempt.path)


class CodePane:
    def __init__(
        self, visit: Visit, problem: Problem, attempt: Attempt, held: Version | None
    ) -> None:
        self._visit, self._words, self._problem = visit, visit.words, problem
        self.attempt = attempt
        self.outdated = OutdatedNotes(visit.words)
        #: Called once another language's attempt is open.
        self.on_other_attempt: Callable[[], None] = lambda: None
        self._is_marked = False
        with box("code-head"):
            self._file = text("", "caption")
            offered = kind_of(problem).languages
            self._languages = ui.select(
                {name: title for name, title in LANGUAGE_TITLES.items() if name in offered},
                value=attempt.language,
                on_change=lambda event: self._change_language(event.value),
            ).props("dense borderless options-dense")
            self._languages.props["aria-label"] = self._words.text("Language")
        self._said = box("stack code-said")
        self._body = box("code-body")
        self._show(held)

    def _show(self, held: Version | None) -> None:
        self._file.text = self._words.path(self.attempt.path)
        self._said.clear()
        self._body.clear()
        with self._body:
            self._editor = Editor(self._visit, self.attempt, held, self.outdated.code_is)
        digest = digest_of(held.text if held else self.attempt.starter)
        self.outdated.code_is(digest)
        replaced = self._visit.site.replaced.get(self.attempt.path)
        if replaced and replaced.new_digest == digest:
            self._offer_undo(replaced)
        background_tasks.create(self._say_if_tool_is_missing())
        if held and not held.is_deleted:  # Only looking at a problem writes nothing.
            self.get_ready()
        if digest == digest_of(self.attempt.starter) and not self._said.default_slot.children:
            background_tasks.create(self._offer_the_code_that_failed())

    async def _offer_the_code_that_failed(self) -> None:
        """A learner who comes to try again may have only the starter, as after an import."""
        attempt, words = self.attempt, self._words

        def find(context: Context) -> Submission | None:
            entry, _ = problem_named(context, self._problem.name)
            return unfinished_submission(context, entry, attempt.path)

        last = await self._visit.call(find)
        if last and attempt is self.attempt and not self._said.is_deleted:
            with self._said, box("notice undoable").props("role=status"):
                said = words.text("Your last code scored {score:.1f}.", score=last.total)
                text(said, tag="span")
                restore = partial(self.restore, last.language, last.source)
                button(words.text("Fix it in the editor"), restore, "plain")

    async def _say_if_tool_is_missing(self) -> None:
        """Says so before any code is written, so that it can be installed meanwhile."""
        attempt = self.attempt
        try:
            await self._visit.call(lambda context: context.languages[attempt.language].tools())
        except MissingToolError as error:
            if attempt is self.attempt and not self._said.is_deleted:
                with self._said:
                    error_notice(error, self._words)

    def get_ready(self) -> None:
        """Has the hidden tests made and the compiler started, while the user reads or types."""

        def prepare(context: Context) -> None:
            self._visit.site.preparer.prepare(self._problem.path)
            warm_compiler(context, self._problem, self.attempt.path)

        background_tasks.create(self._visit.call(prepare))

    async def _change_language(self, language: str) -> None:
        if language == self.attempt.language:
            return
        self._visit.stop()
        with errors_shown_in(self._said, self._words):
            name = self._problem.name
            self.attempt, held = await self._visit.call(opened_attempt, name, language)
            address = json.dumps(problem_address(name, self.attempt.language))
            self._visit.client.run_javascript(f"history.replaceState(null, '', {address})")
            self._show(held)
            self.on_other_attempt()
        self._languages.value = self.attempt.language

    async def saved_source(self) -> str:
        """Returns the code, once the file holds what the editor shows."""
        await self._editor.save()
        held = await self._visit.call(open_attempt, self.attempt.path)
        source = held.text if held else ""
        self.outdated.code_is(digest_of(source))
        return source

    async def close_editor(self) -> None:
        await self._editor.close()

    async def reopen_editor(self) -> None:
        self._show(await self._visit.call(open_attempt, self.attempt.path))

    def save_soon(self) -> None:
        self._editor.save_soon()

    def mark(self, result: Result) -> None:
        """Marks the line of the first failure that has one, for as long as that code is shown."""
        if (line := failed_line(result)) and not self._is_marked:
            self._is_marked = True
            source = result.run.solution.source
            self._editor.mark_line(line, reason_text(result, self._words), source)

    def unmark(self) -> None:
        self._is_marked = False
        self._editor.unmark()

    async def restore(self, language: str, source: str) -> None:
        await self._change_language(language)
        if language == self.attempt.language:
            await self.replace(source, self._words.text("The code was restored."))

    async def replace(self, source: str, said: str) -> None:
        """Puts other code in the file, says so, and offers to undo it."""
        with errors_shown_in(self._said, self._words):
            await self._editor.save()
            old = await self._visit.call(replace_attempt, self.attempt.path, source)
            self._editor.reload()
            if replaced := self._visit.site.note_replaced(self.attempt.path, old, source, said):
                self._offer_undo(replaced)

    def _offer_undo(self, replaced: Replaced) -> None:
        self._said.clear()
        with self._said:
            undone = self._words.text("The code is back as it was before.")
            undo = partial(self.replace, replaced.old_text, undone)
            undo_notice(replaced.said, undo, self._words, can_dismiss=True)
