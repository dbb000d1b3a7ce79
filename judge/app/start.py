"""Makes the file that a user solves a problem in."""

from pathlib import Path

from judge.app.context import Context
from judge.app.events import Event, Events
from judge.kinds.registry import kind_of, require_language
from judge.languages.names import suffix_of
from judge.messages.trusting import BruteForceAdvice, WriteTheBruteForce
from judge.messages.workspace import AnotherOfThisTitle
from judge.practice.starter import starter_for
from judge.problems.model import Problem
from judge.problems.text import write_atomically
from judge.workspace.places import BRUTE


class Statement(Event):
    """The problem to read, with only its examples for cases."""

    problem: Problem


class AttemptReady(Event):
    problem: Problem
    path: Path
    #: False if the file was there already, and so was left as it is.
    is_new: bool


_MOST_EXAMPLES = 4


def start(context: Context, query: str, language: str | None = None) -> Events[AttemptReady]:
    entry = context.catalog.find(query)
    problem = context.problem(entry)
    ready = make_attempt(context, problem, language)
    yield Statement(problem._replace(cases=problem.examples[:_MOST_EXAMPLES]))
    yield ready
    for other in context.catalog.namesakes(entry):
        yield AnotherOfThisTitle(["start", other.name])
    return ready


def start_brute_force(context: Context, query: str, language: str | None = None) -> Events[Path]:
    problem = context.problem(context.catalog.find(query))
    path = make_attempt(context, problem, language, BRUTE).path
    yield BruteForceAdvice()
    yield WriteTheBruteForce(["stress", problem.name, "--against", path], path)
    return path


def make_attempt(
    context: Context, problem: Problem, language: str | None = None, ending: str = ""
) -> AttemptReady:
    """Writes the starter into practice/, unless the user's file is there already.

    An SQL problem has one language, so it takes no notice of the one that an exam asks for.
    """
    choices = kind_of(problem).languages
    language = language if language and len(choices) > 1 else choices[0]
    require_language(problem, language)
    adapter = context.languages[language]
    path = context.catalog.new_attempt_path(problem.name + ending, suffix_of(adapter.name))
    is_new = not (path.exists() or path.is_symlink())
    if is_new:
        write_atomically(path, starter_for(problem, adapter).encode())
    return AttemptReady(problem, path, is_new)
