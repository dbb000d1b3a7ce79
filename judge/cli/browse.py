"""judge list, judge show and judge check"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from judge.cli import options
from judge.cli.status import Status, print_json, reporting_errors, show_errors
from judge.messages.errors import InputError
from judge.problems.errors import (
    OldInputError,
)
from judge.report.console import Console

if TYPE_CHECKING:
    from judge.problems.model import Problem
    from judge.workspace.catalog import Entry


def read_all(entries: list[Entry]) -> tuple[dict[Entry, Problem], list[InputError]]:
    from judge.kinds.registry import read_problem

    problems, errors = {}, []
    for entry in entries:
        try:
            problems[entry] = read_problem(entry.path)
        except InputError as error:
            errors.append(error)
    return problems, errors


@click.command("list")
@options.json_option
@reporting_errors
def list_problems(as_json: bool) -> Status:
    """List the problems of the workspace and the library, and which are solved."""
    from judge.practice.history import best_scores
    from judge.report.documents import errors_document, problem_summary, standing_fields
    from judge.report.problems import problem_table
    from judge.workspace.catalog import Catalog

    catalog, best = Catalog(Path.cwd()), {}
    problems, errors = read_all(catalog.entries)
    try:
        best = best_scores(catalog.root)
    except InputError as error:
        errors.append(error)
    if as_json:
        summaries = [
            problem_summary(each) | standing_fields(best.get(each.name))
            for each in problems.values()
        ]
        print_json({"problems": summaries, **errors_document(errors)})
    else:
        console = Console()
        console.write(*problem_table(list(problems.values()), best, console))
    return show_errors(errors)


@click.command()
@options.problem_argument
@options.json_option
@reporting_errors
def show(query: str, as_json: bool) -> Status:
    """Show a problem's statement, signature and cases.

    PROBLEM is a name, an id, a title, the site's URL, or the start of a name or title.
    """
    from judge.kinds.registry import read_problem
    from judge.report.documents import problem_document
    from judge.report.problems import problem_page
    from judge.workspace.catalog import Catalog

    problem = read_problem(Catalog(Path.cwd()).find(query).path)
    if as_json:
        print_json(problem_document(problem))
    else:
        console = Console()
        console.write(*problem_page(problem, console))
    return Status.PASSED


@click.command()
@click.argument(
    "queries", metavar="[PROBLEM]...", nargs=-1, shell_complete=options.complete_problem
)
@options.json_option
@reporting_errors
def check(queries: tuple[str, ...], as_json: bool) -> Status:
    """Check that problem files are sound, without running a solution."""
    from judge.generating.soundness import faults_of
    from judge.report.documents import errors_document, problem_summary
    from judge.report.problems import soundness_line
    from judge.workspace.catalog import Catalog

    catalog = Catalog(Path.cwd())
    entries = [catalog.find(query) for query in queries] or catalog.default_entries
    if not entries:
        raise OldInputError("there is nothing to check", "Put a problem file in cases/.")
    problems, errors = read_all(entries)
    console, sound = Console(), []
    for entry, problem in problems.items():
        if faults := faults_of(problem):
            errors += faults
        elif as_json:
            sound.append(problem_summary(problem))
        else:
            console.write(soundness_line(problem, bool(catalog.references(entry)), console))
    if as_json:
        print_json({"ok": not errors, "problems": sound, **errors_document(errors)})
    return show_errors(errors)
