"""The Run, Submit and Stop buttons, and the display of their results."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from nicegui import background_tasks

from judge.app.attempts import digest_of, solution_in_editor
from judge.app.browse import problem_named
from judge.app.context import Context
from judge.app.diagnosis import ClueFound, FoundSoFar
from judge.app.events import AnyEvent, Events
from judge.app.remarks import Solved
from judge.app.reviews import ReviewEnded
from judge.app.run import Judged, RunReport, RunRequest, run
from judge.app.subject import Subject
from judge.app.submit import Explained, SubmitOptions, SubmitReport, Tested, submit_subject
from judge.grading.runner import CancelledError
from judge.grading.verdicts import Verdict
from judge.problems.model import Problem
from judge.report.submission import time_beside_the_reference
from judge.web.code_pane import CodePane
from judge.web.parts import button, code_button, errors_shown_in, notice, text
from judge.web.results import Results
from judge.web.submissions import SubmissionJob
from judge.web.visit import Visit, review_address
from judge.web.why_pane import WhyPane

_Report = TypeVar("_Report")


def _with_notices(context: Context, events: Events[_Report]) -> Events[_Report]:
    """Passes the events on, then adds notices of changed files and missing sandbox guards."""
    report = yield from events
    yield from context.notices_of_changed_files()
    if warning := context.notice_of_missing_guards():
        yield warning
    return report


class Judging:
    """Judges the code of one pane. A run ends with its page, but a submission goes on."""

    def __init__(
        self, visit: Visit, problem: Problem, code: CodePane, results: Results, why: WhyPane
    ) -> None:
        self._visit, self._words, self._problem = visit, visit.words, problem
        self._code, self._results, self._why = code, results, why
        self._sent: SubmissionJob | None = None
        #: The task that is filling the results.
        self._showing: asyncio.Task[None] | None = None
        visit.client.on_delete(self._stop_following)

        words = self._words
        self._stopper = button(words.text("Stop"), self._stop, "plain", "stop", "Alt+X")
        self._starters = [
            button(words.text("Reset"), self._reset, keys="Alt+R"),
            button(words.text("Run"), self._run, "plain", keys="Control+Enter"),
            code_button(words.text("Submit"), self._submit, "main", keys="Control+Shift+Enter"),
        ]
        self.show_last_submission()

    def show_last_submission(self) -> None:
        """Shows what belongs to the attempt that is open now, and nothing of any other."""
        self._stop_following()
        self._results.invite()
        self._why.begin()
        if sent := self._visit.site.submissions.last_of(self._code.attempt.path):
            self._start(partial(self._follow, sent))

    def _start(self, showing: Callable[[], Awaitable[None]]) -> None:
        async def show() -> None:
            with self._results.body, self._outcome_shown():
                await showing()

        self._stop_following()
        self._set_busy(True)
        self._code.unmark()
        self._showing = background_tasks.create(show())

    @contextmanager
    def _outcome_shown(self) -> Iterator[None]:
        try:
            with errors_shown_in(self._results.body, self._words):
                yield
        except CancelledError:
            with self._results.summary:
                notice(self._words.text("Stopped."), "warning")
        self._results.end()
        self._set_busy(False)

    def _stop_following(self) -> None:
        if self._showing:
            self._showing.cancel()
        self._sent = self._showing = None
        self._set_busy(False)

    def _stop(self) -> None:
        if self._sent:
            self._sent.stop()
        else:
            self._visit.stop()

    def _set_busy(self, is_busy: bool) -> None:
        self._stopper.set_visibility(is_busy)
        for each in self._starters:
            each.set_enabled(not is_busy)

    async def _reset(self) -> None:
        await self._code.replace(
            self._code.attempt.starter, self._words.text("The code was reset.")
        )

    def _run(self, runs_all: bool = False) -> None:
        path, problem = str(self._code.attempt.path), str(self._problem.path)

        def use_case(context: Context) -> Events[RunReport]:
            context.warm()
            request = RunRequest([path], problem, runs_all=runs_all)
            return _with_notices(context, run(context, request))

        async def run_and_conclude() -> None:
            self._results.begin(self._words.text("Running..."))
            source = await self._code.saved_source()
            with self._results.notes:
                self._code.outdated.add(source)
            if (await self._visit.follow(use_case, self._show)).not_run:
                self._offer_to_wait(partial(self._run, runs_all=True))
            self._code.get_ready()

        self._start(run_and_conclude)

    async def _submit(self, source: str | None, runs_all: bool = False) -> None:
        """Submits the code that came with the click, so that leaving at once cannot lose it."""
        name, path = self._problem.name, self._code.attempt.path
        if source is None:
            with errors_shown_in(self._results.body, self._words):
                await self._submit(await self._code.saved_source(), runs_all)
            return
        code, now = source, time.time()

        def use_case(context: Context) -> Events[SubmitReport]:
            solution = solution_in_editor(context, path, code)
            subject = Subject(*problem_named(context, name), solution)
            options = SubmitOptions(runs_all=runs_all)
            return _with_notices(context, submit_subject(context, subject, options, now))

        self._visit.site.searches.pop(path, None)
        sent = self._visit.site.submissions.send(path, code, use_case)
        self._code.save_soon()
        self._code.outdated.code_is(digest_of(code))
        self._start(partial(self._follow, sent))

    async def _follow(self, sent: SubmissionJob) -> None:
        self._sent = sent
        self._results.begin(self._words.text("Judging..."), not self._why.stays_closed)
        with self._results.notes:
            self._code.outdated.add(sent.source)
        self._why.begin(sent.source)
        report = await sent.follow(self._show)
        self._why.conclude(report, sent.extra_clues)
        if report.is_scored and report.highest > report.score.total:
            self._offer_to_wait(partial(self._submit, None, runs_all=True))

    def _offer_to_wait(self, again: Callable[[], object]) -> None:
        with self._results.summary:
            button(self._words.text("Wait for every test"), again, "plain", "hourglass_empty")

    def _show(self, event: AnyEvent) -> None:
        self._results.show(event)
        match event:
            case Judged():
                self._code.mark(event.result)
            case Tested(tested=tested) if tested.result and tested.result.verdict is Verdict.CE:
                self._code.mark(tested.result)  # It tells nothing of any test, so an exam shows it.
            case FoundSoFar():
                self._why.show_so_far(event, may_come_forward=self._is_code_as_sent())
            case ClueFound():
                self._why.show_clue(event)
            case Solved() if self._why.guidance:
                with self._results.summary:
                    label = self._words.text("Read the guide")
                    button(label, self._why.guidance.read_guide, "plain", "menu_book")
                    text(self._words.say(time_beside_the_reference(event)), "caption")
            case ReviewEnded():
                with self._results.summary:
                    compare = partial(self._visit.go_to, review_address(self._problem.name))
                    button(self._words.text("Compare with your earlier code"), compare, "main")
            case Explained():
                self._why.show(event)
                with self._results.summary:
                    button(self._words.text("See why"), self._why.open, "plain", "lightbulb")
                if self._is_code_as_sent() and not (self._why.stays_closed or event.is_strict):
                    self._why.open()

    def _is_code_as_sent(self) -> bool:
        return bool(self._sent and self._code.outdated.is_current(self._sent.source))
