"""judge exam"""

from __future__ import annotations

import re
import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from judge.cli import options
from judge.cli.browse import read_all
from judge.cli.diagnose import depends_on_input, show_subject
from judge.cli.running import no_sandbox_option, open_runner
from judge.cli.status import Status, print_json, reporting_errors, show_errors
from judge.cli.submit import prepared
from judge.messages.errors import InputError
from judge.problems.errors import (
    OldInputError,
)
from judge.report.console import Console
from judge.report.text import shown_path

if TYPE_CHECKING:
    from judge.practice.exam import Exam
    from judge.practice.history import Record
    from judge.workspace.catalog import Catalog

_UNITS = {"h": 3600, "m": 60, "s": 1, "": 60}
_MOST_SECONDS = 24 * 3600


def _seconds(_context: click.Context, _param: Any, text: str) -> float:
    is_valid = re.fullmatch(r"(\d{1,5}(\.\d+)?[hms]){1,3}|\d{1,5}(\.\d+)?", text)
    parts = re.findall(r"([\d.]+)([hms]?)", text) if is_valid else []
    seconds = sum(float(amount) * _UNITS[unit] for amount, unit in parts)
    if not 0 < seconds <= _MOST_SECONDS:
        raise click.BadParameter("write it like 90m, 2h or 1h30m, up to 24h.")
    return seconds


@click.group()
def exam() -> None:
    """Sit a timed mock test."""


@exam.command()
@click.option("--count", metavar="N", type=click.IntRange(1), help="Problems. Default: up to 3.")
@click.option("--level", "levels", metavar="N", type=int, multiple=True, help="Repeatable.")
@click.option("--tag", "tags", metavar="TAG", multiple=True, help="Repeatable.")
@click.option("--duration", default="2h", callback=_seconds, help="Such as 90m. Default: 2h.")
@options.lang_option(help="Of the starter files. Default: python.")
@options.json_option
@reporting_errors
def start(
    count: int | None,
    levels: tuple[int, ...],
    tags: tuple[str, ...],
    duration: float,
    lang: str | None,
    as_json: bool,
) -> Status:
    """Pick problems, unsolved ones first, and start the clock."""
    from judge.languages.registry import Languages
    from judge.practice.exam import Exam, pick_problems, standings, start_exam
    from judge.practice.history import best_scores
    from judge.practice.starter import start_attempt
    from judge.report.history import clock, exam_document
    from judge.workspace.catalog import Catalog

    catalog, console = Catalog(Path.cwd()), Console(errors=as_json)
    readable, errors = read_all(catalog.entries)
    show_errors(errors)
    best = best_scores(catalog.root)
    problems = pick_problems([*readable.values()], best, count, levels, tags)
    started = Exam([each.name for each in problems], time.time(), duration, None)
    start_exam(catalog.make_workspace(), started)
    console.say(f"The clock is running: {clock(duration)}.\n")
    for problem in problems:
        path, is_new = start_attempt(catalog, problem, Languages()[lang or "python"])
        console.say(f"{problem.name}  {problem.title or ''}")
        console.say(f"  {shown_path(path)}" + ("" if is_new else " (your earlier work is kept)"))
    console.say(
        "\n`judge show NAME` gives a statement, and `judge submit NAME` a blind result. "
        "`judge exam status` tells the time, and `judge exam finish` ends it."
    )
    if as_json:
        print_json(exam_document(started, standings(started, []), started.started))
    return Status.PASSED


def _latest(catalog: Catalog) -> Exam:
    from judge.practice.exam import latest_exam

    if found := latest_exam(catalog.root):
        return found
    raise OldInputError("there is no exam", "Begin one with `judge exam start`.")


@exam.command()
@options.json_option
@reporting_errors
def status(as_json: bool) -> Status:
    """Show the time left, and the scores so far."""
    from judge.practice.exam import standings
    from judge.practice.history import records
    from judge.report.history import exam_document, show_exam
    from judge.workspace.catalog import Catalog

    catalog = Catalog(Path.cwd())
    latest = _latest(catalog)
    document = exam_document(latest, standings(latest, records(catalog.root)), time.time())
    if as_json:
        print_json(document)
    else:
        show_exam(document, Console())
    return Status.PASSED


@exam.command()
@options.python_option
@no_sandbox_option
@options.json_option
@reporting_errors
def finish(python: str | None, as_json: bool) -> Status:
    """End the exam, and show its scores and counter-examples. Again, to see them again."""
    from judge.practice.exam import finish_exam, standings
    from judge.practice.history import records
    from judge.report.history import exam_document, show_exam
    from judge.workspace.catalog import Catalog

    catalog, console = Catalog(Path.cwd()), Console(errors=as_json)
    ended = finish_exam(catalog.root, _latest(catalog), time.time())
    results = standings(ended, records(catalog.root))
    document, errors = exam_document(ended, results, time.time()), []
    if not as_json:
        show_exam(document, console)
    for entry, (_, best, _, _) in zip(document["problems"], results, strict=True):
        entry |= {"counterexample": None, "profile": None}
        if best and best.total < 100:
            try:
                entry |= _explain(best, catalog, python, console, as_json)
            except InputError as error:
                errors.append(error)
    if as_json:
        print_json(document)
    return show_errors(errors)


def _explain(
    record: Record, catalog: Catalog, python: str | None, console: Console, quiet: bool
) -> dict[str, Any]:
    """Judges the source as it was submitted, whatever the file holds now."""
    from judge.grading.targets import subject_for
    from judge.languages.language import Solution
    from judge.languages.registry import Languages
    from judge.report.submission import diagnosis_document, save_advice, show_diagnosis

    languages = Languages(python)
    language = languages[record.language]
    solution = Solution(catalog.root / record.path, record.source, language)
    subject = subject_for(catalog.find(record.problem), solution, catalog, languages)
    with open_runner() as runner:
        submission = prepared(subject, catalog.root, runner, console)
        diagnosis = submission.diagnose(list(submission.marks()))
    console.clear_progress()
    if not quiet:
        console.write("")
        show_subject(subject, console, f"submission {record.id}")
        show_diagnosis(diagnosis, console)
        if diagnosis.counterexample and depends_on_input(diagnosis.counterexample):
            console.write(save_advice(diagnosis.counterexample))
    return diagnosis_document(diagnosis)
