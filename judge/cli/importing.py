"""judge new and judge import"""

import os
import sys
from pathlib import Path

import click

from judge.app.status import Status
from judge.cli import options
from judge.cli.command import with_context
from judge.messages.commands import command_line
from judge.messages.errors import InputError
from judge.problems.errors import (
    OldInputError,
    excerpt,
)
from judge.report.console import Console
from judge.report.start import show_next_steps


@click.command()
@click.argument("name")
@click.option(
    "--from",
    "source",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Read the table from here instead of standard input.",
)
@with_context
def new(name: str, source: Path | None) -> Status:
    """Make a problem and a starter file from a pasted examples table."""
    from judge.importing.importer import new_problem
    from judge.importing.pages import MOST_BYTES
    from judge.languages.registry import Languages
    from judge.practice.starter import start_attempt
    from judge.problems.text import read_text
    from judge.report.problems import signature_line
    from judge.workspace.catalog import Catalog

    catalog, console = Catalog(Path.cwd()), Console()
    if source and str(source) != "-":
        pasted = read_text(source, MOST_BYTES).text
    else:
        pasted = _paste(MOST_BYTES, console)
    (_, problem, warnings), is_template = new_problem(catalog, name, pasted, source)
    if is_template:
        found = "No examples table was found, so " if pasted.strip() else ""
        console.say(f"{found}{shown_path(problem.path)} is a template. Fill it in.")
    else:
        console.say(f"Wrote {shown_path(problem.path)} with {count(len(problem.cases), 'case')}.")
        console.say(signature_line(problem))
    for warning in warnings:
        console.say(f"warning: {warning}")
    show_next_steps(problem, *start_attempt(catalog, problem, Languages().python), console)
    return Status.PASSED


def _paste(most_bytes: int, console: Console) -> str:
    from judge.problems.text import decode

    if sys.stdin.isatty():
        console.say(f"Paste the examples table, then press Enter and {END_OF_INPUT}.")
        console.say("For a template instead, just press Enter.")
        first = sys.stdin.readline()
        return first + sys.stdin.read() if first.strip() else ""
    data = sys.stdin.buffer.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise OldInputError(
            f"the text is larger than {most_bytes >> 20} MB", "Paste just the table."
        )
    return decode(data).text


@click.command("import")
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True, type=click.Path())
@options.json_option
@with_context
def import_pages(sources: tuple[str, ...], as_json: bool) -> Status:
    """Make problems from the site's pages.

    A SOURCE is a saved page (HTML, or a BaekjoonHub README.md), a folder of them, or a problem's
    URL or id.
    """
    from judge.importing.fetch import fetch, page_url
    from judge.importing.importer import Imported, Importer, pages_in
    from judge.report.documents import errors_document
    from judge.report.importing import imports_document, show_imports
    from judge.workspace.catalog import Catalog

    importer, console = Importer(Catalog(Path.cwd())), Console(errors=as_json)
    results: list[Imported] = []
    errors = []
    for source in sources:
        try:
            if os.path.exists(source):
                for path in pages_in(Path(source)) if os.path.isdir(source) else [Path(source)]:
                    console.progress(f"read {len(results):,} pages")
                    results.append(importer.from_file(path))
            elif url := page_url(source):
                results.append(importer.from_text(fetch(url), source, []))
            else:
                remedy = "Name a saved page, a folder, or a problem's URL or id."
                raise OldInputError(f"there is no file called {excerpt(source, 200)}", remedy)
        except InputError as error:
            errors.append(error)
    show_imports(results, console)
    paths = [result.path for result in results if result.path]
    if not paths and not errors:
        remedy = "Copy the examples table into `judge new NAME`, or type the cases in."
        errors.append(OldInputError("nothing could be imported", remedy))
    if as_json:
        print_json({"ok": not errors, **imports_document(results), **errors_document(errors)})
    elif len(paths) == 1:
        console.write(f"Next: {command_line('start', paths[0].stem)}")
    return show_errors(errors)
