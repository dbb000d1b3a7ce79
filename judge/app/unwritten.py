"""Tells a file that holds only its starter from one that holds the learner's work."""

from judge.app.context import Context
from judge.kinds.registry import kind_of
from judge.practice.starter import starter_for
from judge.workspace.shelf import Entry


def is_unwritten(context: Context, entry: Entry, language: str, source: str) -> bool:
    """Tells whether the source is blank, or is the starter but for its spaces and line ends."""
    problem = context.problem(entry)
    has_starter = language in kind_of(problem).languages
    starter = starter_for(problem, context.languages[language]) if has_starter else ""
    return source.split() in ([], starter.split())
