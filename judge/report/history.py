"""Recorded submissions."""

from collections import Counter
from datetime import datetime
from difflib import unified_diff

from judge.messages.case_names import display_name
from judge.messages.columns import clip
from judge.messages.practice import OnlyExamplesScored
from judge.messages.wording import Wording
from judge.practice.history import Submission, TestRecord
from judge.practice.standing import Standing
from judge.problems.model import Group
from judge.report.console import Console
from judge.report.heading import problem_label
from judge.report.site_lines import REASONS, SiteLines
from judge.report.table import table
from judge.report.text import harmless

_MOST_TITLE_WIDTH = 40


def failure_counts(tests: list[TestRecord]) -> str:
    """Returns how many tests got each failing verdict, such as `2 WA, 1 TLE`."""
    verdicts = Counter(test.verdict for test in tests if test.verdict != "AC")
    return ", ".join(f"{count} {verdict or '채점 생략'}" for verdict, count in verdicts.items())


def help_note(submission: Submission, words: Wording) -> str:
    """Returns what help had been opened before a submission, or "" if none had."""
    hints, guide = submission.helped
    notes = [words.plural("after {count} hint", "after {count} hints", hints)] * bool(hints)
    return ", ".join(notes + [words.text("after the guide")] * guide)


def score_cell(total: float, standing: Standing, words: Wording) -> str:
    """Returns a score for a table. A 100 without hidden tests is marked as such."""
    mark = f" ({words.text('examples only')})" if standing is Standing.EXAMPLES_PASSED else ""
    return f"{total:5.1f}{mark}"


def when(at: float) -> str:
    return f"{datetime.fromtimestamp(at):%Y-%m-%d %H:%M}"


def when_submitted(at: float, words: Wording) -> str:
    """Returns a submission's date and time. An imported one that has no date has `at` 0."""
    return when(at) if at else words.text("date unknown")


def submission_notes(submission: Submission, words: Wording) -> list[str]:
    """Returns whether it was imported, and what help had been opened before it."""
    notes = [words.text("imported") if submission.imported_as else "", help_note(submission, words)]
    return list(filter(None, notes))


def show_history(titles: dict[str, str], submissions: list[Submission], console: Console) -> None:
    words = console.words
    if not submissions:
        console.say(words.text("There are no submissions yet. `judge submit` makes one."))
        return
    labels = ["#", words.text("problem"), words.text("score"), words.text("when")]
    labels += [words.text("language"), words.text("notes")]
    rows = [
        [
            str(each.id),
            clip(problem_label(each.problem, titles, words), _MOST_TITLE_WIDTH),
            score_cell(each.total, each.standing, words) if each.is_scored else "    -",
            when_submitted(each.at, words),
            each.language,
            ", ".join(filter(None, [failure_counts(each.tests), *submission_notes(each, words)])),
        ]
        for each in submissions
    ]
    console.write(*table([labels, *rows], console))


def show_submission(submission: Submission, console: Console) -> None:
    date = when_submitted(submission.at, console.words)
    console.say(f"#{submission.id}  {submission.problem}  {date}  {submission.path}\n")
    console.write(*map(harmless, submission.source.splitlines()), "")
    lines = SiteLines(console)
    for test in submission.tests:
        lines.add(
            test._replace(name=display_name(test.name, console.words)),
            Group.EFFICIENCY if test.is_timed else Group.ACCURACY,
        )
        if test.verdict in REASONS:
            console.write(console.dim(f"  {test.time_ms:.2f}ms, {test.memory_mb:.1f}MB"))
    lines.finish(submission.score)
    if not submission.had_hidden_tests:
        console.say(OnlyExamplesScored())


def show_difference(old: Submission, new: Submission, console: Console) -> None:
    labels = (f"#{each.id} {each.problem} ({each.total:g})" for each in (old, new))
    sources = old.source.splitlines(), new.source.splitlines()
    lines = map(harmless, unified_diff(*sources, next(labels), next(labels), lineterm=""))
    colours = {"+": "green", "-": "red", "@": "cyan"}
    styled = [console.style(line, colours.get(line[0])) for line in lines]
    console.write(*styled or [console.words.text("The two sources are the same.")])
