"""What stands beside today's plan: the calendar, the weak topics, and each topic's level."""

from judge.app.strengths import Strengths
from judge.app.today import Today
from judge.messages.wording import Wording
from judge.report.strengths import days_practised, findings, shade_of
from judge.web.parts import box, link, notice, text
from judge.workspace.topics import tag_name


def show_strengths(today: Today, strengths: Strengths, words: Wording) -> None:
    counts = {"solved": today.solved, "count": today.problems}
    text(words.text("Solved {solved:,} of {count:,} problems.", **counts), tag="h2")
    if not today.learner.worked:
        link(words.text("Solved problems before? Import your archive."), "/archive")
    with box("calendar").props("role=img") as calendar:
        calendar.props["aria-label"] = days_practised(strengths, words)
        for day, count in strengths.calendar.items():
            title = words.text("{day}, submissions: {count}", day=str(day), count=count)
            box(f"busy-{shade_of(count)}", "span").props["title"] = title
    for line in findings(strengths, words):
        notice(line, "warning")
    if mock_days := today.plan.course.mock_days:
        text(words.text("Mock exams: {days:list}", days=list(map(str, mock_days))), "caption")
    wanted = {each.topic: each.wanted for each in today.plan.course.topics if today.has_goal}
    if topics := [*wanted, *(each for each in strengths.levels if each not in wanted)]:
        text(words.text("Level reached"), tag="h3")
        with box("topics"):
            for topic in topics:
                _show_topic(topic, strengths.levels.get(topic), wanted.get(topic), words)


def _show_topic(topic: str, reached: int | None, wanted: int | None, words: Wording) -> None:
    with box("topic"):
        text(tag_name(topic, words.language), "title", "span")
        text("-" if reached is None else f"Lv. {reached}", f"level level-{reached}", "span")
        if wanted is not None:
            text(words.text("goal {level}", level=wanted), "caption", "span")
