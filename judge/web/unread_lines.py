"""The lines of an imported problem that were not understood, each with a box to tick."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from nicegui import events, ui

from judge.app.unread_lines import set_covered
from judge.messages.wording import Wording
from judge.problems.model import Problem
from judge.report.text import harmless
from judge.web.parts import box, errors_shown_in, text
from judge.web.visit import Visit

_MOST_LINES, _MOST_CHARACTERS = 100, 500


def show_boxes(
    lines: Sequence[str],
    words: Wording,
    on_change: Callable[[str, events.ValueChangeEventArguments[Any]], object],
    covered: Sequence[str] = (),
) -> None:
    with box("unread"):
        text(words.text("Limits that were not understood"), tag="h3")
        advice = words.text(
            "Tick a line if the other limits cover it, or if it limits no input. "
            "Until all are ticked, made-up inputs may be illegal, so they cost no points."
        )
        text(advice, "caption")
        for line in list(dict.fromkeys(lines))[:_MOST_LINES]:
            label = harmless(line[:_MOST_CHARACTERS])
            ui.checkbox(label, value=line in covered, on_change=partial(on_change, line)).props(
                "dense size=sm"
            )


def show_unread_lines(visit: Visit, problem: Problem) -> None:
    """Shows a saved problem's lines, if it has any. A tick is saved at once, and can be undone."""

    async def save(line: str, event: events.ValueChangeEventArguments[Any]) -> None:
        said.clear()
        with errors_shown_in(said, visit.words):
            async with in_order:
                await visit.call(set_covered, problem.name, line, event.value)
            said.clear()
            with said:
                text(
                    visit.words.text("Saved. It counts from the next search or submission."),
                    "caption",
                )

    if problem.not_understood:
        in_order = asyncio.Lock()
        show_boxes(problem.not_understood, visit.words, save)
        said = box("stack")
