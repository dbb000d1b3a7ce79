"""What `judge why` finds, written as it is found."""

from collections.abc import Sequence

from judge.app.clues import GENTLE
from judge.app.diagnosis import ClueFound
from judge.app.events import Event
from judge.app.why import WhyReport
from judge.diagnose.clues.clue import ClueKind
from judge.messages.clues import NoClueFound, NothingFails
from judge.report.console import Console
from judge.report.submission import SubmissionView, suggest_help


class WhyView:
    def __init__(self, console: Console, target: Sequence[str], shows_edit: bool) -> None:
        """`target` is the words that name the solution, for the commands that are suggested."""
        self._console, self._target, self._shows_edit = console, target, shows_edit
        self._view = SubmissionView(console)

    def show(self, event: Event) -> None:
        if self._shows_edit or not (
            isinstance(event, ClueFound) and event.clue.kind is ClueKind.EDIT
        ):
            self._view.show(event)

    def finish(self, report: WhyReport, console: Console) -> None:
        diagnosis, found = report.diagnosis, report.diagnosis.counterexample
        if not diagnosis:
            console.say(NothingFails())
        elif not found:
            suggest_help(diagnosis, report.suite, self._target, console)
        elif found.depends_on_input:
            self._show_next_step(report, {each.kind for each in diagnosis.clues}, console)

    def _show_next_step(self, report: WhyReport, kinds: set[ClueKind], console: Console) -> None:
        words = console.words
        if ClueKind.EDIT in kinds:
            if not self._shows_edit:
                said = words.text("One small edit makes every scored test pass. To see it:")
                console.suggest(said, "why", *self._target, "--edit")
            return
        if not kinds:
            console.say(NoClueFound())
        elif self._shows_edit:
            console.say(words.text("No small edit was found that makes every scored test pass."))
        elif kinds <= set(GENTLE):
            console.say(words.text("No further clue was found."))
        if report.subject.solution.language.tracer:
            console.suggest(words.text("To follow it line by line:"), "trace", *self._target)
        if report.suite.library_name:
            console.suggest(words.text("For a hint:"), "hint", report.suite.problem.name)
