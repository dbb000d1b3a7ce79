"""judge add"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import click

from judge.cli import options
from judge.cli.running import no_sandbox_option, open_runner
from judge.cli.status import Status, reporting_errors
from judge.problems.errors import (
    OldInputError,
)
from judge.report.console import Console
from judge.report.text import END_OF_INPUT, shown_path

if TYPE_CHECKING:
    from judge.problems.model import NewCase, Problem, Signature
    from judge.workspace.catalog import Catalog, Entry


class _TakingJson(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if sys.platform == "win32":
            from judge.problems.unquoted import with_single_quotes_obeyed

            args = with_single_quotes_obeyed(args)
        return super().parse_args(ctx, args)


@click.command(cls=_TakingJson)
@options.problem_argument
@click.option(
    "--input",
    "input_text",
    metavar="JSON",
    help="A list of the arguments, or an object of them by name. `-` reads standard input.",
)
@click.option(
    "--from",
    "source",
    metavar="FILE",
    type=click.File("rb"),
    help="Read the input, or a whole case, from a file. No shell's quoting gets in the way.",
)
@click.option(
    "--expected", "expected_text", metavar="JSON", help="Default: what the reference returns."
)
@click.option("--name", metavar="TEXT", help="The case's name.")
@click.option("--force", is_flag=True, help="Add it even if it breaks the constraints.")
@options.python_option
@no_sandbox_option
@reporting_errors
def add(
    query: str,
    input_text: str | None,
    source: BinaryIO | None,
    expected_text: str | None,
    name: str | None,
    force: bool,
    python: str | None,
) -> Status:
    """Add a case to a problem.

    Without --input, a terminal is asked for each argument, and a pipe is read as JSON.
    """
    from judge.kinds.registry import kind_of, read_problem
    from judge.workspace.catalog import Catalog

    if source and input_text is not None:
        raise click.UsageError("Give the input with --input or with --from, not both.")
    catalog = Catalog(Path.cwd())
    entry = catalog.find(query)
    problem = read_problem(entry.path)
    if sys.platform == "win32" and problem.style == "function":
        input_text, expected_text = _with_quotes_back(input_text, expected_text, problem.signature)
    case = _given_case(problem, input_text, source, (expected_text is None, name is None))
    case = _validated(problem, case, force)
    if name:
        case = case._replace(name=name.strip())
    if expected_text is not None:
        expected = kind_of(problem).typed_answer(expected_text, problem.signature)
        case = case._replace(expected=expected)
    if case.expected is None:
        case = case._replace(expected=_ask_reference(catalog, entry, problem, case, python))
    save_case(catalog, entry, case)
    return Status.PASSED


def _with_quotes_back(
    input_text: str | None, expected_text: str | None, signature: Signature
) -> tuple[str | None, str | None]:
    from judge.problems.unquoted import requoted_input, requoted_value

    mended = (
        input_text and requoted_input(input_text, signature),
        expected_text and requoted_value(expected_text, signature.returns),
    )
    for before, after in zip((input_text, expected_text), mended, strict=True):
        if before != after:
            Console().say(f"The shell removed the double quotes. This is read as {after}")
    return mended


def _given_case(
    problem: Problem, text: str | None, source: BinaryIO | None, to_ask: tuple[bool, bool]
) -> NewCase:
    """`to_ask` says whether a prompt should also ask for the expected value, and for the name."""
    from judge.cli.asking import ask_case
    from judge.kinds.registry import kind_of
    from judge.problems.text import decode

    signature = problem.signature
    if text is not None and text != "-":
        return kind_of(problem).typed_case(text, signature)
    if source is None and sys.stdin.isatty():
        if text is None and problem.style == "function":
            return ask_case(signature, *to_ask)
        Console().say(f"Type the input, then press {END_OF_INPUT}.")
    return kind_of(problem).piped_case(decode((source or sys.stdin.buffer).read()).text, signature)


def _validated(problem: Problem, case: NewCase, force: bool) -> NewCase:
    from judge.constraints.parser import parse_constraints
    from judge.constraints.validity import breach_of

    if not problem.signature.params:
        return case
    breach = breach_of(problem, parse_constraints(problem), case.arguments)
    if breach and not force:
        remedy = "Nothing was added. Correct the input, or keep it with --force."
        cause = f"the input {breach.words}{breach.place}"
        raise OldInputError(cause, remedy, problem.path, breach.line)
    return case._replace(forced=True) if breach else case


def save_case(
    catalog: Catalog, entry: Entry, case: NewCase, console: Console | None = None
) -> None:
    from judge.app.case_file import append_case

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
    from judge.grading.targets import no_reference_error, reference_of
    from judge.grading.verdicts import Verdict, call_for
    from judge.languages.registry import Languages
    from judge.messages.values import inline
    from judge.problems.model import Case
    from judge.report.explain import message

    solution = reference_of(entry, catalog, Languages(python))
    if solution is None:
        raise no_reference_error(entry, "Give the answer with --expected.")
    question = Case("", case.arguments, None, problem.limits)
    with open_runner(jobs=1) as runner:
        (outcome,) = runner.outcomes([call_for(problem, solution, question)])
    result = trusted_result(problem, solution, question, outcome)
    if result.verdict is not Verdict.AC:
        cause = f"the reference failed on this input: {message(result).splitlines()[0]}"
        remedy = "Nothing was added. Check the input, or give the answer with --expected."
        raise OldInputError(cause, remedy, solution.path)
    expected = result.case.expected
    Console().say(f"The reference, {shown_path(solution.path)}, returns {inline(expected, 60)}.")
    return expected
