"""Past code: submissions and kept copies, each to read, to compare with another, or to restore."""

from collections.abc import Awaitable, Callable
from difflib import unified_diff
from itertools import islice
from typing import NamedTuple

from judge.app.attempts import attempt_at, kept_copies, replace_attempt
from judge.app.browse import problem_named, titles_of
from judge.app.context import Context
from judge.app.history import submission, submissions
from judge.messages.practice import OnlyExamplesScored
from judge.practice.history import Submission
from judge.practice.score import Standing
from judge.problems.model import Group
from judge.report.history import when
from judge.web.editor import LANGUAGE_TITLES
from judge.web.frame import page
from judge.web.parts import box, button, dialog, errors_shown_in, look_of, notice, select, text
from judge.web.results import group_name, show_score, show_test
from judge.web.visit import Visit, problem_address

#: Takes a problem's name, a language and the code.
Restorer = Callable[[str, str, str], Awaitable[None]]
_PAGE = 50
_MOST_SHOWN, _MOST_DIFF_LINES = 100_000, 2000
_DIFF_LOOKS = {"+": "added", "-": "removed", "@": "caption"}


class _Past(NamedTuple):
    at: float
    problem: str
    language: str
    source: str
    #: None for a copy that was kept when it was replaced.
    submitted: Submission | None = None


def _past_code(context: Context, name: str | None) -> tuple[list[_Past], dict[str, str]]:
    made = [each for each in submissions(context) if name in (None, each.problem)]
    found = [_Past(each.at, each.problem, each.language, each.source, each) for each in made]
    if name:
        sources = {each.source.replace("\r\n", "\n") for each in made}
        copies = (each for each in kept_copies(context, name) if each.source not in sources)
        found += [_Past(each.at, name, each.language, each.source) for each in copies]
    found.sort(key=lambda each: -each.at)
    return found, titles_of(context, {each.problem for each in found})


def _put_back(context: Context, name: str, language: str, source: str) -> None:
    entry, _ = problem_named(context, name)
    replace_attempt(context, attempt_at(context, entry, language).path, source)


async def history_page(visit: Visit) -> None:
    async def restore(name: str, language: str, source: str) -> None:
        await visit.call(_put_back, name, language, source)
        visit.go_to(problem_address(name, language))

    async with page(visit, visit.words.text("History"), "column-page"):
        text(visit.words.text("History"), tag="h1")
        await HistoryView(visit, None, restore).refresh()


class HistoryView:
    """Lists the past code of one problem, or the submissions to all."""

    def __init__(self, visit: Visit, name: str | None, restore: Restorer) -> None:
        self._visit, self._words = visit, visit.words
        self._name, self._restore = name, restore
        self._found: list[_Past] = []
        self._titles: dict[str, str] = {}
        self._list = box("past")

    async def refresh(self) -> None:
        self._list.clear()
        with errors_shown_in(self._list, self._words):
            self._found, self._titles = await self._visit.call(_past_code, self._name)
            self._show(_PAGE)

    def _show(self, count: int) -> None:
        self._list.clear()
        with self._list:
            for past in self._found[:count]:
                self._show_row(past)
            if not self._found:
                text(self._words.text("Nothing has been submitted yet."), "empty")
            elif count < len(self._found):
                button(self._words.text("Show more"), lambda: self._show(count + _PAGE))

    def _show_row(self, past: _Past) -> None:
        with box("past-row", "button").on("click", lambda: self._open(past), args=[]):
            if made := past.submitted:
                text(f"{made.total:.1f}", f"points {look_of(made.total)}", "span")
            else:
                text(self._words.text("Copy"), "points", "span")
            title = "" if self._name else self._titles[past.problem]
            is_weak = made and made.standing is Standing.EXAMPLES_PASSED
            with text(title, "title", "span"):
                text(self._words.text("examples only") if is_weak else "", "caption", "span")
            text(LANGUAGE_TITLES.get(past.language, past.language), "caption", "span")
            text(when(past.at), "caption", "span")

    def _label(self, past: _Past) -> str:
        made = past.submitted
        what = f"#{made.id} ({made.total:g})" if made else self._words.text("Copy")
        return f"{what} · {when(past.at)}"

    async def _open(self, past: _Past) -> None:
        words = self._words
        others = [each for each in self._found if each.problem == past.problem and each is not past]
        # This one has its tests' names in both languages.
        made = past.submitted and await self._visit.call(submission, past.submitted.id)

        async def restore() -> None:
            with errors_shown_in(code, words):
                await self._restore(past.problem, past.language, past.source)
                opened.close()

        def compare(position: int | None) -> None:
            code.clear()
            with code:
                self._show_code(past, None if position is None else others[position])

        with dialog(f"{self._titles[past.problem]} · {self._label(past)}", "wide") as opened:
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

    def _show_code(self, past: _Past, other: _Past | None) -> None:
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
