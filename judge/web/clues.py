"""The clues under a counter-example. Those that reveal much stay folded until they are opened."""

from functools import partial

from nicegui import ui

from judge.app.clues import GENTLE
from judge.app.diagnosis import ClueFound
from judge.app.events import AnyEvent
from judge.app.why import WhyReport, more_clues
from judge.diagnose.clues.clue import Clue, ClueKind, Contrast
from judge.grading.verdicts import Result
from judge.messages.clues import NoClueFound
from judge.report.boards import plain
from judge.report.clues import clue_title, lines_of
from judge.report.result_parts import parts_of
from judge.web.code_pane import CodePane
from judge.web.failures import show_code
from judge.web.parts import (
    box,
    button,
    errors_shown_in,
    notice,
    once_in,
    revealed,
    sentence_with_code,
    text,
)
from judge.web.submissions import ExtraClues
from judge.web.values import show_value
from judge.web.visit import Visit
from judge.web.working import Working


class Clues:
    def __init__(self, visit: Visit, code: CodePane) -> None:
        self._visit, self._words, self._code = visit, visit.words, code
        self._shown: list[Clue] = []
        self._list, self._after = box("stack"), box("stack")
        self._working = Working(visit)

    def stop(self) -> None:
        self._working.stop()

    def show(self, found: ClueFound) -> None:
        if self._list.is_deleted:
            return
        clue = found.clue
        self._shown.append(clue)
        with self._list, box(f"card clue {clue.kind.value}", "details") as card:
            text(clue_title(clue.kind, self._words), "strong", "summary")
            fill = once_in(box("stack"), partial(self._show_content, clue, found.failure))
        card.on("toggle", fill, args=[])
        if clue.kind in (*GENTLE, ClueKind.LINE):
            card.props("open")
            fill()

    def offer_more(self, report: WhyReport, extra: ExtraClues) -> None:
        """Shows the clues that were asked for earlier, and a button if there may be more."""
        for found in extra.found:
            self.show(found)
        self._show_button_or_ending(report, extra)

    def _show_button_or_ending(self, report: WhyReport, extra: ExtraClues) -> None:
        if self._after.is_deleted:
            return
        words = self._words
        with self._after:
            if not extra.is_complete:
                search = partial(self._search, report, extra)
                button(words.text("Look for more clues"), search, "plain", "search")
            elif not self._shown:
                text(words.say(NoClueFound()), "caption")
            elif not extra.found:
                text(words.text("No further clue was found."), "caption")

    async def _search(self, report: WhyReport, extra: ExtraClues) -> None:
        """Looks for the kinds of clue that have not been looked for."""

        def keep_and_show(event: AnyEvent) -> None:
            if isinstance(event, ClueFound):
                extra.add(event)
                self.show(event)

        kinds, shown = list(ClueKind), [each.kind for each in self._shown]
        done = kinds.index(shown[0]) if shown else len(GENTLE)
        left = [each for each in kinds[done:] if each not in shown]
        self._after.clear()
        with self._working.showing_errors(self._after):
            await self._working.follow(lambda own: more_clues(own, report, left), keep_and_show)
            extra.is_complete = True
        self._show_button_or_ending(report, extra)

    def _show_content(self, clue: Clue, failure: Result) -> None:
        words, solution = self._words, failure.run.solution
        said = words.say(clue.text)
        if "`" in solution.source or said.count("`") % 2:  # A backtick may be the learner's own.
            text(said, tag="p")
        else:
            sentence_with_code(said)
        for label, code in lines_of(clue, solution).items():
            show_code(label, code)
        if clue.contrast:
            self._show_contrast(clue.contrast, failure)
        if clue.edited is not None:
            place, apply = box("stack"), words.text("Make this edit in my code")
            button(
                apply, partial(self._apply, solution.source, clue.edited, place), "plain", "edit"
            )

    def _show_contrast(self, contrast: Contrast, failure: Result) -> None:
        words, (position, *indexes) = self._words, contrast.place
        sides = {words.text("passes"): contrast.passing, words.text("fails"): failure}
        inputs = [list(parts_of(each).inputs.items())[position] for each in sides.values()]
        with box("pair answers"):
            for label, (name, value), (_, other) in zip(sides, inputs, inputs[::-1], strict=True):
                with box(tag="section"):
                    text(f"{label}: {name}", "caption")
                    show_value(value, words, plain(other), indexes)

    async def _apply(self, source: str, edited: str, place: ui.element) -> None:
        place.clear()
        with errors_shown_in(place, self._words):
            await self._code.saved_source()
            if self._code.outdated.is_current(source):
                await self._code.replace(edited, self._words.text("The edit was made."))
                return
            with place:
                said = self._words.text("The code has changed since, so the edit was not made.")
                revealed(notice(said, "warning"))
