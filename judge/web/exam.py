"""The exam's page: choosing one, following it, and then its result and review."""

from contextlib import suppress
from functools import partial

from judge.app.context import Context
from judge.app.events import AnyEvent, Progress
from judge.app.exam import (
    ExamReport,
    ExamRequest,
    Reviewed,
    end_exam,
    exam_status,
    review_exam,
    start_exam,
    titles_in,
)
from judge.app.papers import FoundPaper, list_papers
from judge.grading.runner import CancelledError
from judge.messages.errors import InputError
from judge.messages.practice import NoExam
from judge.messages.wording import Wording, clock
from judge.practice.score import Standing
from judge.report.papers import problem_count, time_allowed
from judge.web.editor import LANGUAGE_TITLES
from judge.web.frame import page
from judge.web.parts import (
    box,
    button,
    dialog,
    error_notice,
    errors_shown_in,
    link,
    look_of,
    select,
    text,
)
from judge.web.visit import Visit, problem_address
from judge.web.why import show_diagnosis

_LENGTHS = {minutes: clock(60 * minutes) for minutes in (30, 60, 90, 120, 180, 240, 300)}


def _latest(context: Context) -> tuple[ExamReport | None, dict[str, str]]:
    try:
        report = exam_status(context)
    except NoExam:
        return None, {}
    return report, titles_in(context, report.exam)


async def exam_page(visit: Visit) -> None:
    words = visit.words
    report, titles = await visit.call(_latest)
    async with page(visit, words.text("Exam"), "column-page"):
        text(words.text("Exam"), tag="h1")
        if report and report.exam.finished is None:
            _show_scores(report, titles, words)
            _offer_to_finish(visit, report)
            return
        if report:
            text(words.text("Your last exam"), tag="h2")
            _show_scores(report, titles, words)
            _Review(visit, report)
        _Chooser(visit, await visit.call(list_papers))


def _show_scores(report: ExamReport, titles: dict[str, str], words: Wording) -> None:
    with box("past"):
        for number, (name, best, counted, late) in enumerate(report.results, 1):
            with link("", problem_address(name), "past-row"):
                look = look_of(best.total) if best else ""
                text(f"{best.total if best else 0:.1f}", f"points {look}", "span")
                text(f"{number}. {titles[name]}", "title", "span")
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


def _offer_to_finish(visit: Visit, report: ExamReport) -> None:
    words = visit.words

    async def finish() -> None:
        with errors_shown_in(place, words):
            await visit.call(end_exam)
            visit.reload()

    def ask() -> None:
        with dialog(words.text("Finish the exam?")) as asking:
            text(words.text("The clock stops, and later submissions do not count."))
            with box("actions"):
                button(words.text("Go on"), asking.close)
                button(words.text("Finish"), finish, "main")

    with box("stack") as place:
        text(words.text("Explanations wait until the exam ends."), "caption")
        is_running = report.exam.is_running(report.now)
        button(words.text("Finish the exam"), ask if is_running else finish, "main")


class _Review:
    """Explains each best submission that fell short, on request, since that takes a while."""

    def __init__(self, visit: Visit, report: ExamReport) -> None:
        self._visit = visit
        with box("stack review") as self._body:
            if any(each.best and each.best.total < 100 for each in report.results):
                button(visit.words.text("Review what failed"), self._review, "main", "lightbulb")
        self._doing = text("", "caption").props("role=status")

    async def _review(self) -> None:
        words = self._visit.words
        self._body.clear()
        self._doing.text = words.text("Judging...")
        with errors_shown_in(self._body, words), suppress(CancelledError):
            await self._visit.follow(review_exam, self._show)
        self._doing.text = ""

    def _show(self, event: AnyEvent) -> None:
        words = self._visit.words
        if isinstance(event, Progress):
            self._doing.text = words.say(event.doing)
        elif isinstance(event, InputError):
            with self._body:
                error_notice(event, words)
        elif isinstance(event, Reviewed):
            problem = event.subject.problem
            with self._body, box("card reading"):
                link(problem.title or problem.name, problem_address(problem.name), "strong")
                show_diagnosis(self._visit, event.diagnosis)


class _Chooser:
    def __init__(self, visit: Visit, papers: list[FoundPaper]) -> None:
        self._visit, words = visit, visit.words
        text(words.text("A mix of problems"), tag="h2")
        text(words.text("They are picked at random, unsolved ones first."), "caption")
        with box("filters"):
            self._count = select(words.text("How many"), {n: str(n) for n in range(1, 8)}, 3)
            self._level = select(words.text("Level"), {n: f"Lv. {n}" for n in range(1, 5)})
            self._minutes = select(words.text("Time"), _LENGTHS, 120)
            self._language = select(words.text("Language"), LANGUAGE_TITLES, "python")
            button(words.text("Start"), self._start_mix, "main")
        self._said = box("stack")
        text(words.text("Past papers"), tag="h2")
        with box("past"):
            for found in reversed(papers):
                with box("past-row paper", "button").on("click", partial(self._ask, found), []):
                    text(found.paper.name, "title", "span")
                    text(self._about(found), "caption", "span")

    def _about(self, found: FoundPaper) -> str:
        words = self._visit.words
        count, length = problem_count(found, words), time_allowed(found, words)
        return words.text("Problems: {count} · Time: {time}", count=count, time=length)

    def _ask(self, found: FoundPaper) -> None:
        words, paper = self._visit.words, found.paper

        async def start() -> None:
            asking.close()
            seconds = 60 * minutes.value
            await self._start(
                ExamRequest(paper=paper.name, seconds=seconds, language=language.value)
            )

        with dialog(paper.name) as asking:
            text(self._about(found))
            text(words.text("The clock starts at once, and runs even with this page closed."))
            with box("filters"):
                minutes = select(words.text("Time"), _LENGTHS, 60 * (paper.hours or 2))
                language = select(words.text("Language"), LANGUAGE_TITLES, self._language.value)
            with box("actions"):
                button(words.text("Close"), asking.close)
                button(words.text("Start"), start, "main")

    async def _start_mix(self) -> None:
        await self._start(
            ExamRequest(
                seconds=60 * self._minutes.value,
                count=self._count.value,
                levels=[self._level.value] if self._level.value else [],
                language=self._language.value,
            )
        )

    async def _start(self, request: ExamRequest) -> None:
        self._said.clear()
        with errors_shown_in(self._said, self._visit.words):
            report = await self._visit.follow(lambda own: start_exam(own, request))
            self._visit.go_to(problem_address(report.exam.problems[0], request.language))
