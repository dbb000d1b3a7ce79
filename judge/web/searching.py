"""Looks for a counter-example on a problem that has no hidden tests to fail."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from judge.app.attempts import Attempt, read_attempt, replace_attempt
from judge.app.context import Context
from judge.app.diagnosis import Diagnosis
from judge.app.events import AnyEvent, Events, Progress
from judge.app.other_side import other_solutions, trust
from judge.app.stress import StressReport, StressRequest, stress
from judge.app.subject import find_subject
from judge.grading.runner import CancelledError
from judge.grading.verdicts import Result
from judge.messages.trusting import BruteForceAdvice, WaysToCompare
from judge.problems.model import Problem
from judge.web.cases import typed_in, typing_box
from judge.web.failures import show_result
from judge.web.parts import box, button, dialog, errors_shown_in, notice, select, text
from judge.web.visit import Visit
from judge.web.why import show_diagnosis
from judge.workspace.places import BRUTE


class Search:
    """The card that compares the attempt with another solution, and shows what it finds.

    `saved` returns the attempt, once its file holds what the editor shows.
    """

    def __init__(
        self,
        visit: Visit,
        problem: Problem,
        saved: Callable[[], Awaitable[Attempt]],
        mark_line: Callable[[Result], None],
    ) -> None:
        self._visit, self._words = visit, visit.words
        self._name, self._problem = problem.name, str(problem.path)
        self._saved, self._mark_line = saved, mark_line
        words = visit.words
        with box("stack card search"):
            text(words.text("Look for a counter-example"), tag="h3")
            text(words.say(WaysToCompare()), "caption")
            self._other = select(words.text("Compare with"), {})
            with box("actions"):
                button(words.text("Write or paste one"), self._open_editor, "plain", "edit")
                self._starter = button(words.text("Search"), self._search, "main", "search")
        self._body = box("stack")

    async def refresh(self, chosen: Path | None = None) -> None:
        """Lists the files that it can be compared with."""

        def files(context: Context) -> list[Path]:
            is_there = attempt.path.exists()
            return (
                other_solutions(context, find_subject(context, str(attempt.path), self._problem))
                if is_there
                else []
            )

        with errors_shown_in(self._body, self._words):
            attempt = await self._saved()
            options = {str(path): self._words.path(path) for path in await self._visit.call(files)}
            value = str(chosen) if chosen else self._other.value
            self._other.set_options(
                options, value=value if value in options else next(iter(options), None)
            )

    async def _open_editor(self) -> None:
        words = self._words

        async def save() -> None:
            with errors_shown_in(said, words):
                await self._visit.call(replace_attempt, path, typed_in(code))
                made.close()
                await self.refresh(path)

        with errors_shown_in(self._body, words):
            attempt = await self._saved()
            path = attempt.path.with_stem(self._name + BRUTE)
            held = await self._visit.call(read_attempt, path)
            with dialog(words.path(path)) as made:
                text(words.say(BruteForceAdvice()), "caption")
                code = typing_box(words.text("A brute force, or a friend's solution")).props(
                    "rows=14"
                )
                code.value = held.text if held else attempt.starter
                said = box("stack")
                with box("actions"):
                    button(words.text("Close"), made.close)
                    button(words.text("Save"), save, "main")

    async def _search(self) -> None:
        def show(event: AnyEvent) -> None:
            if isinstance(event, Progress):
                doing.text = self._words.say(event.doing)

        self._body.clear()
        self._starter.disable()
        with self._body:
            doing = text(self._words.text("Running..."), "caption")
        try:
            with errors_shown_in(self._body, self._words):
                against = Path(self._other.value) if self._other.value else None
                request = StressRequest(
                    target=str((await self._saved()).path), problem=self._problem, against=against
                )
                report = await self._visit.follow(lambda context: stress(context, request), show)
                with self._body:
                    self._conclude(report)
        except CancelledError:
            with self._body:
                notice(self._words.text("Stopped."), "warning")
        finally:
            doing.set_visibility(False)
            self._starter.enable()

    def _conclude(self, report: StressReport) -> None:
        words, findings = self._words, report.findings
        if found := findings.counterexample:
            show_diagnosis(self._visit, Diagnosis(counterexample=found, doubts=report.doubts))
            self._mark_line(found)
        elif failure := findings.trusted_failure:
            notice(
                words.text(
                    "the trusted solution, {file:path}, failed", file=failure.run.solution.path
                ),
                "warning",
            )
            show_result(failure, words)
        elif findings.doubt:
            notice(words.say(findings.doubt), "warning")
        else:
            notice(
                words.text("No counter-example among {count:,} inputs.", count=len(findings.sizes))
            )
        if report.could_be_reference:
            self._offer_to_trust(report.could_be_reference)

    def _offer_to_trust(self, path: Path) -> None:
        def keep_it(context: Context) -> Events[Path]:
            return trust(context, str(path), self._problem)

        async def keep() -> None:
            with errors_shown_in(self._body, self._words):
                await self._visit.follow(keep_it)
                keeper.set_text(self._words.text("Kept. Submit now has hidden tests"))
                keeper.disable()

        label = self._words.text("Keep {file:path} as the reference", file=path)
        keeper = button(label, keep, "plain", "verified")
