"""An exam: its beginning, its scores, and its review."""

from judge.app.events import Event
from judge.app.exam import ExamBegan
from judge.app.exam_results import ExamReport
from judge.app.exam_review import ExamEnded, Reviewed
from judge.messages.wording import Wording, clock
from judge.practice.exam import ExamResult
from judge.report.console import Console
from judge.report.heading import heading, problem_label
from judge.report.history import score_cell, when
from judge.report.submission import show_diagnosis
from judge.report.table import table


def show_exam_event(event: Event, console: Console) -> None:
    words = console.words
    match event:
        case ExamBegan():
            _show_beginning(event, console)
        case ExamEnded():
            show_exam(event.report, console)
        case Reviewed():
            console.gap()
            console.write(*heading(event.subject.problem, event.subject.solution, console))
            which = words.text("submission #{number}", number=event.submission.id)
            console.write(console.dim(which), "")
            show_diagnosis(event.diagnosis, console)


def _show_beginning(began: ExamBegan, console: Console) -> None:
    words = console.words
    console.say(words.text("The clock is running: {seconds:clock}.", seconds=began.seconds))
    console.gap()
    for attempt in began.attempts:
        console.say(f"{attempt.problem.name}  {attempt.problem.title or ''}")
        console.say(f"  {words.path(attempt.path)}")
    console.gap()
    console.say(
        words.text(
            "`judge show NAME` gives a statement, and `judge submit NAME` a blind result. "
            "`judge exam status` tells the time, and `judge exam finish` ends it."
        )
    )


def exam_name(report: ExamReport) -> str:
    """Returns the name of its paper, or else its problems' titles."""
    return report.exam.paper or ", ".join(report.titles.values())


def time_used(report: ExamReport, words: Wording) -> str:
    used, allowed = report.seconds_used, report.exam.seconds
    return words.text("{used:clock} used of {total:clock}", used=used, total=allowed)


def show_exams(reports: list[ExamReport], console: Console) -> None:
    words = console.words
    if not reports:
        console.say(words.text("You have sat no exam yet."))
        return
    labels = ["#", words.text("began"), words.text("score"), words.text("time"), words.text("exam")]
    rows = [
        [
            str(each.exam.id),
            when(each.exam.started),
            f"{each.score:.1f} / {100 * len(each.results)}",
            words.text("running") if each.is_running else clock(each.seconds_used),
            exam_name(each),
        ]
        for each in reports
    ]
    console.write(*table([labels, *rows], console), "")
    console.suggest(words.text("For one's review:"), "exam", "review", reports[-1].exam.id)


def show_exam(report: ExamReport, console: Console) -> None:
    words, exam = console.words, report.exam
    labels = [
        words.text("problem"),
        words.text("score"),
        words.text("time"),
        words.text("submissions"),
    ]
    rows = [_row(each, report, words) for each in report.results]
    console.write(*table([labels, *rows], console), "")
    console.emphasise(f"합계: {report.score:.1f} / {100 * len(rows)}.0")
    if report.is_running:
        left = exam.ends - report.now
        console.say(
            words.text("{left:clock} left of {total:clock}.", left=left, total=exam.seconds)
        )
    elif not exam.finished:
        console.emphasise(words.text("Time is up. `judge exam finish` gives the report."))
    else:
        console.say(time_used(report, words))


def _row(result: ExamResult, report: ExamReport, words: Wording) -> list[str]:
    problem, best, counted, late = result
    count = words.text("{count} (+{late} late)", count=counted, late=late) if late else str(counted)
    return [
        problem_label(problem, report.titles, words),
        score_cell(best.total, best.standing, words) if best else "  0.0",
        clock(best.at - report.exam.started) if best else "",
        count,
    ]
