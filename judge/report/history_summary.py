"""The summary of the history: the problems by standing, then each topic."""

from judge.app.history_summary import Summary
from judge.practice.standing import Standing
from judge.report.console import Console
from judge.report.heading import problem_label
from judge.report.listing import standing_name
from judge.report.strengths import show_strengths
from judge.report.table import table
from judge.workspace.topics import tag_name

_MOST_NAMES = 30


def show_summary(summary: Summary, console: Console) -> None:
    words = console.words
    groups = {
        standing_name(standing, words): summary.problems[standing]
        for standing in reversed(Standing)
        if summary.problems[standing] and standing is not Standing.UNTRIED
    }
    for label, names in groups.items():
        shown = (problem_label(name, summary.titles, words) for name in names[:_MOST_NAMES])
        listed = ", ".join(shown) + ", ..." * (len(names) > _MOST_NAMES)
        console.say(f"{label} ({len(names)}): {listed}")
    untried = len(summary.problems[Standing.UNTRIED])
    console.say(f"{standing_name(Standing.UNTRIED, words)} ({untried})")
    levels = summary.strengths.levels
    rows = [
        [tag_name(t.tag, words.language), f"{t.solved} / {t.problems}", str(levels.get(t.tag, "-"))]
        for t in summary.tags
    ]
    if rows:
        labels = [words.text("topic"), words.text("solved"), words.text("level reached")]
        console.write("", *table([labels, *rows], console))
    show_strengths(summary.strengths, console)
