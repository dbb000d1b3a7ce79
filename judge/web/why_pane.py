"""The tab that explains the last submission, or keeps the explanation closed until asked."""

from collections.abc import Callable

from nicegui import ui

from judge.app.submit import Explained, SubmitReport
from judge.grading.verdicts import Result
from judge.web.parts import box, button, notice, text
from judge.web.visit import Visit
from judge.web.why import show_diagnosis


class WhyPane:
    def __init__(self, visit: Visit, mark_line: Callable[[Result], None]) -> None:
        self._visit, self._words = visit, visit.words
        self._mark_line = mark_line
        #: An explanation that has not been sent to the browser yet.
        self._closed: Explained | None = None
        self._is_explained = False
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

    def begin(self) -> None:
        self._closed, self._is_explained = None, False
        self._say(self._words.text("When a submission fails, the reason appears here."))

    def show(self, explained: Explained) -> None:
        self._closed, self._is_explained = explained, True
        if not self.stays_closed:
            self.reveal()
            return
        self._say(self._words.text("There is an explanation, for when you want it."))
        with self._body:
            button(self._words.text("See why"), self.reveal, "plain", "lightbulb")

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
            self._mark_line(found)

    def conclude(self, report: SubmitReport) -> None:
        """Says why there is no explanation, if none came."""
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
