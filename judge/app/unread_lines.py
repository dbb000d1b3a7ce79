"""Marks a line of a page that was not understood as covered by the constraints, or unmarks it."""

from collections.abc import Iterable
from dataclasses import replace

from judge.app.browse import problem_named
from judge.app.case_file import add_constraint, add_unread_line
from judge.app.context import Context
from judge.importing.problem_text import Draft
from judge.problems.rule_writer import without_unread_line


def set_covered(context: Context, name: str, line: str, is_covered: bool) -> None:
    """Marks or unmarks a line. It is found by its text, so doing this twice is harmless."""
    path = problem_named(context, name)[1].path
    if is_covered:
        add_constraint(path, [], line)
    else:
        add_unread_line(path, line)


def with_covered(draft: Draft, lines: Iterable[str]) -> Draft:
    text = draft.text
    for line in lines:
        text = without_unread_line(text, line)
    return replace(draft, text=text)
