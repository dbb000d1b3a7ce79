"""The tab that explains the last submission, or keeps the explanation closed until asked."""

from collections.abc import Callable

from nicegui import ui

from judge.app.diagnosis import ClueFound, FoundSoFar
from judge.app.submit import Explained, SubmitReport
from judge.app.why import WhyReport, failure_in
from judge.web.clues import Clues
from judge.web.code_pane import CodePane
from judge.web.guidance import GuidancePane
from judge.web.parts import box, button, notice, text
from judge.web.submissions import ExtraClues
from judge.web.visit import Visit
from judge.web.why import show_diagnosis, show_found_so_far


class WhyPane:
    def __init__(self, visit: Visit, code: CodePane, come_forward: Callable[[], object]) -> None:
        self._visit, self._words, self._code = visit, visit.words, code
        self._come_forward = come_forward
        #: Called when what the tab says no longer holds: for another submission, or language.
        self.on_begin: Callable[[], None] | None = None
        self._note = box("stack")
        #: An explanation that has not been sent to the browser yet.
        self._closed: Explained | None = None
        self._is_explained = self._has_shown_one = False
        #: These three wait here while the explanation is closed: the submission's own clues,
        #: the report to look for more with, and the clues that were asked for.
        self._found: list[ClueFound] = []
        self._report: WhyReport | None = None
        self._extra_clues = ExtraClues()
        self._clues: Clues | None = None
        self.guidance: GuidancePane | None = None
        self._body = box("stack")
        self._switch = ui.switch(
            self._words.text("Keep explanations closed: I want to find the bug myself"),
            value=visit.setting("alone") == "yes",
            on_change=lambda event: visit.remember("alone", "yes" if event.value else "no"),
        ).classes("alone")
        self._switch.props("dense")
        self.begin()

    @property
    def stays_closed(self) -> bool:
        return bool(self._switch.value)

    def begin(self, source: str | None = None) -> None:
        """Clears the tab, for a submission of that source, or with none, for another attempt."""
        if self.on_begin:
            self.on_begin()
        self._note.clear()
        if source is not None:
            with self._note:
                self._code.outdated.add(source)
        self._closed, self._is_explained, self._has_shown_one = None, False, False
        if self._clues:
            self._clues.stop()
        self._found, self._report, self._clues = [], None, None
        self._say(self._words.text("When a submission fails, the reason appears here."))

    def show_so_far(self, found: FoundSoFar, may_come_forward: bool) -> None:
        """Shows a failing input until a smaller one, or the explanation, takes its place."""
        if self.stays_closed:
            return
        if may_come_forward and not self._has_shown_one:
            self._come_forward()
        self._has_shown_one = True
        self._body.clear()
        with self._body:
            show_found_so_far(found.result, self._words)

    def show(self, explained: Explained) -> None:
        self._closed, self._is_explained = explained, True
        if not self.stays_closed:
            self.reveal()
            return
        self._say(self._words.text("There is an explanation, for when you want it."))
        with self._body:
            button(self._words.text("See why"), self.reveal, "plain", "lightbulb")

    def show_clue(self, found: ClueFound) -> None:
        self._found.append(found)
        if self._clues:
            self._clues.show(found)

    def open(self) -> None:
        self._come_forward()
        self.reveal()

    def reveal(self) -> None:
        explained, self._closed = self._closed, None
        if explained is None:
            return
        self._body.clear()
        with self._body:
            if explained.is_strict:
                said = self._words.text(
                    "A strict test failed. It costs no points, and here is why:"
                )
                notice(said, "warning")
            show_diagnosis(self._visit, explained.diagnosis)
            if found := explained.diagnosis.counterexample:
                self._code.mark(found)
                self._show_clues()
            elif self.guidance:
                said = self._words.text("Get a hint toward a faster method")
                button(said, self.guidance.come_forward, "plain", "lightbulb")

    def _show_clues(self) -> None:
        self._clues = Clues(self._visit, self._code)
        for found in self._found:
            self._clues.show(found)
        if self._report:
            self._clues.offer_more(self._report, self._extra_clues)

    def conclude(self, report: SubmitReport, extra_clues: ExtraClues) -> None:
        """Offers more clues, or says why there is no explanation, if none came."""
        self._report, self._extra_clues = failure_in(report), extra_clues
        if self._clues and self._report:
            self._clues.offer_more(self._report, self._extra_clues)
        if report.options.is_blind:
            self._say(self._words.text("Explanations wait until the exam ends."))
        elif not (self._is_explained or all(each.passed for each in report.own)):
            self._say(self._words.text("Only cases of your own did not pass. Run shows how."))
        elif not self._is_explained:
            self._say(self._words.text("The last submission passed every test that was run."))

    def _say(self, said: str) -> None:
        self._body.clear()
        with self._body:
            text(said, "empty")
