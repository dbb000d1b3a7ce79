"""Past code: submissions and kept copies, each to read, to compare with another, or to restore."""

from collections.abc import Awaitable, Callable
from difflib import unified_diff
from functools import partial
from itertools import filterfalse, islice
from pathlib import Path
from typing import NamedTuple

from judge.app.attempts import Version, attempt_at, kept_copies, replace_attempt
from judge.app.browse import problem_named, title_of
from judge.app.context import Context
from judge.app.exam_rules import ExamSecrets
from judge.app.history import problem_of, review_hides, submission, submissions
from judge.app.reviews import why_no_review
from judge.messages.practice import OnlyExamplesScored
from judge.practice.history import Submission
from judge.practice.standing import Standing
from judge.problems.model import Group
from judge.report.heading import group_name
from judge.report.history import submission_notes, when_submitted
from judge.web.editor import LANGUAGE_TITLES
from judge.web.frame import page
from judge.web.parts import (
    box,
    button,
    clickable_row,
    dialog,
    errors_shown_in,
    link,
    notice,
    score_class,
    select,
    text,
)
from judge.web.results import show_score, show_test
from judge.web.reviews import go_to_review
from judge.web.visit import Visit, problem_address
from judge.workspace.shelf import ProblemKey

_PAGE = 50
_MOST_SHOWN, _MOST_DIFF_LINES = 100_000, 2000
_DIFF_LOOKS = {"+": "added", "-": "removed", "@": "caption"}


class PastCode(NamedTuple):
    at: float
    key: ProblemKey | None
    title: str
    language: str
    source: str
    #: None for a copy that was kept when it was replaced.
    submitted: Submission | None = None


Restorer = Callable[[PastCode], Awaitable[None]]


def _past_code(context: Context, name: str | None) -> list[PastCode]:
    entry = problem_named(context, name)[0] if name else None
    shown = filterfalse(ExamSecrets(context).hides, submissions(context))
    shown = filterfalse(partial(review_hides, context), shown)
    made = [each for each in shown if entry is None or each.key == entry.key]
    titles = {k: title_of(context, k, n) for k, n in {e.key: e.problem for e in made}.items()}
    found = [PastCode(e.at, e.key, titles[e.key], e.language, e.source, e) for e in made]
    if entry:
        sources, title = (
            {each.source.replace("\r\n", "\n") for each in made},
            entry.title or entry.name,
        )
        copies = (each for each in kept_copies(context, entry) if each.source not in sources)
        found += [PastCode(e.at, entry.key, title, e.language, e.source) for e in copies]
    return sorted(found, key=lambda each: each.at)[::-1]


def _is_any_hidden(context: Context, name: str | None) -> bool:
    secrets = ExamSecrets(context)
    return secrets.covers(problem_named(context, name)[0]) if name else bool(secrets.keys)


def _can_review(context: Context, name: str) -> bool:
    entry = problem_named(context, name)[0]
    return entry.key not in context.reviews and why_no_review(context, entry) is None


def _put_back(context: Context, number: int) -> tuple[str, Path, Version | None]:
    """Restores a submission's code. Returns its problem's name, its file, and what that held."""
    submitted = submission(context, number)
    entry = problem_of(context, submitted)
    path = attempt_at(context, entry, submitted.language).path
    return entry.name, path, replace_attempt(context, path, submitted.source)


async def history_page(visit: Visit) -> None:
    async def restore(past: PastCode) -> None:
        name, path, old = await visit.call(_put_back, past.submitted and past.submitted.id)
        visit.site.note_replaced(path, old, past.source, visit.words.text("The code was restored."))
        visit.go_to(problem_address(name, past.language))

    async with page(visit, visit.words.text("History"), "column-page") as bar:
        text(visit.words.text("History"), tag="h1")
        link(visit.words.text("Import past solutions"), "/archive")
        view = HistoryView(visit, None, restore)
        bar.on_history_change = view.refresh
        await view.refresh()


class HistoryView:
    """Lists the past code of one problem, or the submissions to all."""

    def __init__(self, visit: Visit, name: str | None, restore: Restorer) -> None:
        self._visit, self._words = visit, visit.words
        self._name, self._restore = name, restore
        self._found: list[PastCode] = []
        said = visit.words.text("Earlier code for the exam's problems is hidden until it ends.")
        self._note = notice(said)
        self._note.set_visibility(False)
        self._actions, self._list = box("stack"), box("past")

    async def refresh(self) -> None:
        with errors_shown_in(self._list, self._words):
            self._found = await self._visit.call(_past_code, self._name)
            self._note.set_visibility(await self._visit.call(_is_any_hidden, self._name))
            self._show(_PAGE)
            can_review = await self._visit.call(_can_review, self._name) if self._name else False
            self._actions.clear()
            if self._name and can_review:
                with self._actions:
                    begin = partial(go_to_review, self._visit, self._name, self._actions)
                    button(
                        self._words.text("Solve it again from the starter"),
                        begin,
                        "plain",
                        "replay",
                    )

    def _show(self, count: int) -> None:
        self._list.clear()
        with self._list:
            for past in self._found[:count]:
                self._show_row(past)
            if not self._found:
                text(self._words.text("Nothing has been submitted yet."), "empty")
            elif count < len(self._found):
                button(self._words.text("Show more"), lambda: self._show(count + _PAGE))

    def _show_row(self, past: PastCode) -> None:
        with clickable_row("past-row", lambda: self._open(past)):
            if made := past.submitted:
                text(
                    f"{made.total:.1f}" if made.is_scored else "-",
                    f"points {score_class(made.total)}",
                    "span",
                )
            else:
                text(self._words.text("Kept"), "points", "span")
            title = "" if self._name else past.title
            is_weak = made and made.standing is Standing.EXAMPLES_PASSED
            with text(title, "title", "span"):
                text(f" {self._words.text('examples only')}" if is_weak else "", "caption", "span")
                notes = submission_notes(made, self._words) if made else []
                text(f" {', '.join(notes)}", "caption", "span")
            text(LANGUAGE_TITLES.get(past.language, past.language), "caption", "span")
            text(when_submitted(past.at, self._words), "caption", "span")

    def _label(self, past: PastCode) -> str:
        made = past.submitted
        what = f"#{made.id} ({made.total:g})" if made else self._words.text("Kept")
        return f"{what} · {when_submitted(past.at, self._words)}"

    async def _open(self, past: PastCode) -> None:
        words = self._words
        others = [each for each in self._found if each.key == past.key and each is not past]
        # It is read again, since the list's copy has its tests' names in English only.
        made = past.submitted and await self._visit.call(submission, past.submitted.id)

        async def restore() -> None:
            with errors_shown_in(code, words):
                await self._restore(past)
                opened.close()

        def compare(position: int | None) -> None:
            code.clear()
            with code:
                self._show_code(past, None if position is None else others[position])

        with dialog(f"{past.title} · {self._label(past)}", "wide") as opened:
            with box("actions"):
                if others:
                    labels = dict(enumerate(map(self._label, others)))
                    choice = select(words.text("Compare with"), labels).classes("first")
                    choice.on_value_change(lambda event: compare(event.value))
                button(words.text("Close"), opened.close)
                if past.language in LANGUAGE_TITLES:
                    button(words.text("Restore this code"), restore, "main")
            code = box("stack")
            compare(None)
            if made:
                self._show_tests(made)

    def _show_code(self, past: PastCode, other: PastCode | None) -> None:
        if other is None:
            source = past.source[:_MOST_SHOWN].replace("\r\n", "\n")
            text(source + "\n…" * (len(past.source) > _MOST_SHOWN), "source", "pre")
            return
        old, new = sorted((past, other), key=lambda each: each.at)
        sides = (each.source[:_MOST_SHOWN].splitlines() for each in (old, new))
        changes = unified_diff(
            next(sides), next(sides), self._label(old), self._label(new), lineterm=""
        )
        if not (lines := list(islice(changes, _MOST_DIFF_LINES))):
            notice(self._words.text("The two sources are the same."))
            return
        with box("source", "pre"):
            for line in lines:
                text(line, _DIFF_LOOKS.get(line[0], ""))

    def _show_tests(self, made: Submission) -> None:
        words = self._words
        show_score(made.score, any(test.is_timed for test in made.tests), words)
        if not made.had_hidden_tests:
            notice(words.say(OnlyExamplesScored()), "warning")
        for group in (Group.ACCURACY, Group.EFFICIENCY):
            if tests := [t for t in made.tests if t.is_timed == (group is Group.EFFICIENCY)]:
                with box("group", "section"):
                    text(group_name(group, words), tag="h3")
                    for number, test in enumerate(tests, 1):
                        show_test(number, test, words)
