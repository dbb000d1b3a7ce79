"""judge add"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from judge.cli import options
from judge.cli.status import Status, reporting_errors
from judge.problems.errors import InputError
from judge.report.console import Console
from judge.report.text import shown_path

if TYPE_CHECKING:
    from judge.problems.catalog import Catalog, Entry
    from judge.problems.model import Problem
    from judge.problems.writer import NewCase


@click.command()
@options.problem_argument
@click.option(
    "--input",
    "input_text",
    metavar="JSON",
    help="A list of the arguments, or an object of them by name. `-` reads standard input.",
)
@click.option(
    "--expected", "expected_text", metavar="JSON", help="Default: what the reference returns."
)
@click.option("--name", metavar="TEXT", help="The case's name.")
@click.option("--force", is_flag=True, help="Add it even if it breaks the constraints.")
@options.python_option
@reporting_errors
def add(
    query: str,
    input_text: str | None,
    expected_text: str | None,
    name: str | None,
    force: bool,
    python: str | None,
) -> Status:
    """Add a case to a problem.

    Without --input, a terminal is asked for each argument, and a pipe is read as JSON.
    """
    from judge.cli.asking import ask_case
    from judge.problems.catalog import Catalog
    from judge.problems.reader import read_problem
    from judge.problems.typed_input import (
        case_from_stream,
        case_from_text,
        stream_text,
        typed_value,
    )

    catalog = Catalog(Path.cwd())
    entry = catalog.find(query)
    problem = read_problem(entry.path)
    if input_text not in (None, "-"):
        case = case_from_text(input_text, problem.signature)
    elif input_text is None and sys.stdin.isatty() and not problem.signature.is_stdio:
        case = ask_case(problem.signature, expected_text is None, name is None)
    else:
        if sys.stdin.isatty():
            Console().say("Type the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
        case = case_from_stream(sys.stdin.buffer, problem.signature)

    case = _validated(problem, case, force)
    if name:
        case = case._replace(name=name.strip())
    if expected_text is not None and problem.signature.is_stdio:
        case = case._replace(expected=stream_text(expected_text))
    elif expected_text is not None:
        expected = typed_value(expected_text, problem.signature.returns, "the expected value")
        case = case._replace(expected=expected)
    if case.expected is None:
        case = case._replace(expected=_ask_reference(catalog, entry, problem, case, python))
    save_case(catalog, entry, case)
    return Status.PASSED


def _validated(problem: Problem, case: NewCase, force: bool) -> NewCase:
    from judge.constraints.parser import parse_constraints
    from judge.constraints.validity import breach_of

    if not problem.signature.params:
        return case
    breach = breach_of(problem, parse_constraints(problem), case.arguments)
    if breach and not force:
        remedy = "Nothing was added. Correct the input, or keep it with --force."
        cause = f"the input {breach.words}{breach.place}"
        raise InputError(cause, remedy, problem.path, breach.line)
    return case._replace(forced=True) if breach else case


def save_case(
    catalog: Catalog, entry: Entry, case: NewCase, console: Console | None = None
) -> None:
    from judge.problems.append import append_case

    console, target = console or Console(), catalog.writable_path(entry)
    is_copy = not target.exists()
    saved, is_new = append_case(entry.path, target, case)
    if not is_new:
        console.say(f"That is a duplicate of `{saved.name}`, so nothing was added.")
        return
    if is_copy:
        console.say(f"Copied {entry.name} from the library into your workspace.")
    console.say(f"Added `{saved.name}` to {shown_path(target)}, line {saved.line}.")


def _ask_reference(
    catalog: Catalog, entry: Entry, problem: Problem, case: NewCase, python: str | None
) -> Any:
    from judge.diagnose.duel import trusted_result
    from judge.grading.runner import Runner
    from judge.grading.targets import no_reference_error, reference_of
    from judge.grading.verdicts import Verdict, call_for
    from judge.languages.registry import Languages
    from judge.problems.model import Case
    from judge.report.explain import message
    from judge.report.values import inline

    solution = reference_of(entry, catalog, Languages(python))
    if solution is None:
        raise no_reference_error(entry, "Give the answer with --expected.")
    question = Case("", case.arguments, None, problem.limits)
    with Runner(jobs=1) as runner:
        (outcome,) = runner.outcomes([call_for(problem, solution, question)])
    result = trusted_result(problem, solution, question, outcome)
    if result.verdict is not Verdict.AC:
        cause = f"the reference failed on this input: {message(result).splitlines()[0]}"
        remedy = "Nothing was added. Check the input, or give the answer with --expected."
        raise InputError(cause, remedy, solution.path)
    expected = result.case.expected
    Console().say(f"The reference, {shown_path(solution.path)}, returns {inline(expected, 60)}.")
    return expected
