"""judge history"""

from pathlib import Path

import click

from judge.cli import options
from judge.cli.status import Status, print_json, reporting_errors
from judge.problems.errors import (
    OldInputError,
)
from judge.report.console import Console
from judge.report.text import shown_path
from judge.workspace.places import workspace_above

_number = click.argument("number", type=int)


def _root() -> Path:
    return workspace_above(Path.cwd()) or Path.cwd()


@click.group(invoke_without_command=True)
@click.option("-p", "--problem", metavar="PROBLEM", help="Only this problem's submissions.")
@options.json_option
@reporting_errors
def history(problem: str | None, as_json: bool) -> Status:
    """List past submissions, oldest first."""
    if click.get_current_context().invoked_subcommand:
        return Status.PASSED
    from judge.practice.history import records
    from judge.report.history import history_table, record_document
    from judge.workspace.catalog import Catalog

    found, console = records(_root()), Console()
    if problem:
        is_recorded = any(each.problem == problem for each in found)
        name = problem if is_recorded else Catalog(Path.cwd()).find(problem).name
        found = [each for each in found if each.problem == name]
    if as_json:
        print_json({"submissions": list(map(record_document, found))})
    elif found:
        console.write(*history_table(found, console))
    else:
        console.say("There are no submissions yet. `judge submit` makes one.")
    return Status.PASSED


@history.command()
@_number
@options.json_option
@reporting_errors
def show(number: int, as_json: bool) -> Status:
    """Show a submission's source and verdicts."""
    from judge.practice.history import find_record
    from judge.report.history import record_document, show_record

    record = find_record(_root(), number)
    if as_json:
        print_json(record_document(record))
    else:
        show_record(record, Console())
    return Status.PASSED


@history.command()
@_number
@click.option(
    "--to", metavar="FILE", type=click.Path(path_type=Path), help="Write it here instead."
)
@click.option("--force", is_flag=True, help="Replace a file that holds something else.")
@reporting_errors
def restore(number: int, to: Path | None, force: bool) -> Status:
    """Write a submission's source back to where it came from."""
    from judge.languages.registry import MOST_SOURCE_BYTES
    from judge.practice.history import find_record
    from judge.problems.text import read_text, write_atomically

    record = find_record(_root(), number)
    path = to or _root() / record.path
    if path.exists() and not force and read_text(path, MOST_SOURCE_BYTES).text != record.source:
        remedy = "Replace it with --force, or write elsewhere with --to FILE."
        raise OldInputError("this file holds other work", remedy, path)
    write_atomically(path, record.source.encode())
    Console().say(f"Restored submission {number} to {shown_path(path)}.")
    return Status.PASSED


@history.command()
@click.argument("old", type=int)
@click.argument("new", type=int)
@reporting_errors
def diff(old: int, new: int) -> Status:
    """Show what changed between two submissions."""
    from judge.practice.history import find_record
    from judge.report.history import diff_lines

    console = Console()
    console.write(*diff_lines(find_record(_root(), old), find_record(_root(), new), console))
    return Status.PASSED


@history.command()
@options.json_option
@reporting_errors
def summary(as_json: bool) -> Status:
    """Show what is solved, what is not, and the weak tags."""
    from judge.practice.history import best_scores, records, tag_standings
    from judge.report.history import show_summary, summary_document
    from judge.workspace.catalog import Catalog

    catalog = Catalog(Path.cwd())
    names, tags = [each.name for each in catalog.entries], tag_standings(records(catalog.root))
    document = summary_document(best_scores(catalog.root), names, tags)
    if as_json:
        print_json(document)
    else:
        show_summary(document, Console())
    return Status.PASSED
