"""One problem, as `show` and `start` print it."""

from collections.abc import Iterable
from typing import Any

from judge.kinds.registry import kind_of
from judge.messages.case_names import display_name
from judge.messages.columns import clip
from judge.problems.model import Problem
from judge.report.console import Console
from judge.report.failure import label_width, labelled_value
from judge.report.text import one_line, wrap
from judge.workspace.places import LIBRARY


def show_problem(problem: Problem, console: Console) -> None:
    room, words, kind = console.width, console.words, kind_of(problem)
    facts = [
        problem.name if problem.title else "",
        "" if problem.id is None else words.text("id {id}", id=problem.id),
        "" if problem.level is None else words.text("level {level}", level=problem.level),
        *problem.sets,
        *problem.tags,
    ]
    console.emphasise(one_line(problem.title or problem.name))
    # A library's file is not the reader's to edit, and its path is long.
    path = "" if problem.path.parent.parent == LIBRARY else words.path(problem.path)
    for text in (", ".join(filter(None, facts)), problem.url, path):
        console.write(*map(console.dim, wrap(text, room) if text else []))
    if statement := problem.statement_in(words.language):
        console.write("", *wrap(statement.strip(), min(room, 100)))
    console.gap()
    console.emphasise(words.say(kind.task(problem)))
    limits = words.text(
        "{seconds:g} s and {megabytes:g} MB for each case", **problem.limits._asdict()
    )
    for text in (*(each.text for each in problem.constraints), limits):
        console.write(*(f"  {line}" for line in wrap(text, room - 2)))
    label_room = label_width(list(problem.signature.params), words)

    def show(values: Iterable[tuple[str, Any]]) -> None:
        for label, value in values:
            lines = labelled_value(label, value, room - 2, label_room, console)
            console.write(*(f"  {line}" for line in lines))

    show(kind.shown_tables(problem).items())
    for case in problem.cases:
        console.write(
            "", console.style(clip(one_line(display_name(case.name, words)), room), bold=True)
        )
        show(kind.shown_input(problem, case.arguments).items())
        show([(words.text("expected"), kind.shown_expected(problem, case.expected, None))])
