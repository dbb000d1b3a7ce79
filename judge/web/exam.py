"""The pages of exams: the list of them, and one exam with its scores and review."""

import asyncio
from functools import partial

from nicegui import background_tasks

from judge.app.context import Context
from judge.app.events import AnyEvent
from judge.app.exam_results import ExamReport, end_exam, exam_status, list_exams
from judge.app.exam_review import Reviewed, review_exam
from judge.app.papers import list_papers
from judge.messages.errors import InputError
from judge.messages.wording import Wording, clock
from judge.practice.standing import Standing
from judge.report.exam import exam_name, time_used
from judge.report.history import when
from judge.web.exam_chooser import ExamChooser
from judge.web.frame import page
from judge.web.parts import (
    box,
    button,
    dialog,
    error_notice,
    errors_shown_in,
    link,
    notice,
    score_class,
    text,
)
from judge.web.past_failure import fix_button
from judge.web.visit import Visit, exam_address, problem_address
from judge.web.why import show_diagnosis
from judge.web.working import Working

#: This many past exams are listed. Older ones are under “Show more”.
_MOST_LISTED = 5


async def exams_page(visit: Visit) -> None:
    """Shows the running exam, or else how to start one, and lists those that are over."""
    words, reports = visit.words, await visit.call(list_exams)
    async with page(visit, words.text("Exam"), "column-page") as bar:
        text(words.text("Exam"), tag="h1")
        running = next((each for each in reports if each.is_running), None)
        if running:
            bar.on_history_change = partial(_reload, visit)
            _show_scores(running, words)
            _offer_to_finish(visit, running)
        _show_past([each for each in reversed(reports) if not each.is_running], words)
        if not running:
            ExamChooser(visit, await visit.call(list_papers))


async def _reload(visit: Visit) -> None:
    visit.reload()


def _current_report(context: Context, number: int) -> ExamReport:
    """Returns an exam's report, ending the exam first if its time is up."""
    report = exam_status(context, number)
    return report if report.is_running else end_exam(context, number)


async def exam_page(visit: Visit) -> None:
    words, number = visit.words, int(visit.request.path_params["number"])
    being_judged = visit.site.submissions.being_judged
    report = await visit.call(_current_report, number)
    folders = {path.parent for path in report.attempts.values() if path}
    unfinished = [each for each in being_judged if each.attempt.parent in folders]
    async with page(visit, exam_name(report), "column-page"):
        text(report.exam.paper or words.text("Exam {number}", number=number), tag="h1")
        text(f"{when(report.exam.started)} · {time_used(report, words)}", "caption")
        if unfinished:
            notice(words.text("A submission is still being judged. It will be added here."))

            async def reload_when_judged() -> None:
                await asyncio.gather(*(each.wait() for each in unfinished))
                if not visit.client.is_deleted:
                    visit.reload()

            background_tasks.create(reload_when_judged())
        _show_scores(report, words)
        if report.is_running:
            _offer_to_finish(visit, report)
        else:
            _Review(visit, report)
        link(words.text("All exams"), "/exam")


def _show_past(reports: list[ExamReport], words: Wording) -> None:
    def show_rows(some: list[ExamReport]) -> None:
        with box("past exams"):
            for report in some:
                with link("", exam_address(report.exam.id), "past-row"):
                    text(f"{report.score:g} / {100 * len(report.results)}", "points", "span")
                    text(exam_name(report), "title", "span")
                    text(time_used(report, words), "caption", "span")
                    text(when(report.exam.started), "caption", "span")

    if reports:
        text(words.text("Your exams"), tag="h2")
        show_rows(reports[:_MOST_LISTED])
    if older := reports[_MOST_LISTED:]:
        with box("fold", "details"):
            text(words.text("Show more"), tag="summary")
            show_rows(older)


def _show_scores(report: ExamReport, words: Wording) -> None:
    with box("past"):
        for number, (name, best, counted, late) in enumerate(report.results, 1):
            with link("", problem_address(name), "past-row"):
                colour = score_class(best.total) if best else ""
                text(f"{best.total if best else 0:.1f}", f"points {colour}", "span")
                text(f"{number}. {report.titles[name]}", "title", "span")
                tries = words.plural("{count} submission", "{count} submissions", counted)
                if late:
                    tries = words.text("{count} (+{late} late)", count=tries, late=late)
                text(tries, "caption", "span")
                if best and best.standing is Standing.EXAMPLES_PASSED:
                    text(words.text("examples only"), "caption", "span")
                text(clock(best.at - report.exam.started) if best else "", "caption", "span")
    most = 100 * len(report.results)
    with box("score"):
        text(words.text("Total {total:.1f} / {most}.0", total=report.score, most=most), "total")
    if report.exam.language and not report.is_running:
        text(words.text("The code that you wrote is in each problem's History tab."), "caption")


def _offer_to_finish(visit: Visit, report: ExamReport) -> None:
    words, number = visit.words, report.exam.id

    async def finish() -> None:
        with errors_shown_in(place, words):
            await visit.call(end_exam, number)
            visit.go_to(exam_address(number))

    def ask() -> None:
        with dialog(words.text("Finish the exam?")) as asking:
            text(words.text("The clock stops, and later submissions do not count."))
            with box("actions"):
                button(words.text("Go on"), asking.close)
                button(words.text("Finish"), finish, "main")

    with box("stack") as place:
        text(words.text("Explanations wait until the exam ends."), "caption")
        button(words.text("Finish the exam"), ask, "main")


class _Review:
    """Explains each best submission that fell short, on request, since that takes a while."""

    def __init__(self, visit: Visit, report: ExamReport) -> None:
        self._visit, self._number = visit, report.exam.id
        with box("stack"):
            label = visit.words.text("Review what failed")
            self._starter = button(label, self._review, "main", "lightbulb")
        self._starter.set_visibility(any(r.best and r.best.total < 100 for r in report.results))
        self._body = box("stack review")
        self._working = Working(visit)

    async def _review(self) -> None:
        self._body.clear()
        with self._working.showing_errors(self._body):
            await self._working.follow(partial(review_exam, number=self._number), self._show)
            self._starter.set_visibility(False)

    def _show(self, event: AnyEvent) -> None:
        if isinstance(event, InputError):
            with self._body:
                error_notice(event, self._visit.words)
        elif isinstance(event, Reviewed):
            problem = event.subject.problem
            with self._body, box("card reading"):
                link(problem.title or problem.name, problem_address(problem.name), "strong")
                show_diagnosis(self._visit, event.diagnosis)
                refusal = box("stack")
                with box("actions"):
                    fix_button(self._visit, event.submission, refusal)
