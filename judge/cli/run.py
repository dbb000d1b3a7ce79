"""judge run"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from judge.app.context import Context
from judge.app.events import Event
from judge.app.status import Status
from judge.cli import options
from judge.cli.command import with_context
from judge.cli.screen import Screen
from judge.messages.errors import InputError

if TYPE_CHECKING:
    from judge.app.run import RunReport


@click.command()
@click.argument("targets", metavar="[TARGET]...", nargs=-1, shell_complete=options.complete_target)
@options.problem_option
@options.reference_option
@click.option("-k", "patterns", metavar="TEXT", multiple=True, help="Only cases with such a name.")
@click.option(
    "-x", "--exitfirst", "stops_at_failure", is_flag=True, help="Stop at the first failure."
)
@click.option("-v", "--verbose", is_flag=True, help="List every case, and explain every failure.")
@options.run_all_option
@options.time_limit_option
@options.memory_limit_option
@options.jobs_option
@options.lang_option("all", help="Which files of a problem, or of a folder, to judge.")
@options.python_option
@options.no_sandbox_option
@options.json_option
@click.option(
    "--junit",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write a JUnit XML report.",
)
@click.option(
    "--debug", "is_debugging", is_flag=True, help="Run one case with no limits, and with pdb."
)
@with_context
def run(
    context: Context,
    screen: Screen,
    verbose: bool,
    junit: Path | None,
    is_debugging: bool,
    **request: Any,
) -> Status:
    """Judge solutions on their problems' cases.

    A TARGET is a solution file, a folder of them, or a problem (meaning its attempt in practice/).
    With none, every problem's reference solution is judged.
    """
    if is_debugging and (screen.as_json or junit):
        raise click.UsageError(
            options.wording().text(
                "--debug uses the terminal, so it cannot go with --json or --junit."
            )
        )
    if junit:
        from judge.report.junit import require_report_or_nothing

        require_report_or_nothing(junit)
    context.warm()
    from judge.app.run import RunRequest, debug, run
    from judge.report.run import RunView

    view = RunView(screen.console, screen.errors, verbose or is_debugging)
    if is_debugging:
        status = screen.follow(debug(context, RunRequest(**request)), view.show)
        view.finish()
        return status

    def show(event: Event) -> None:
        view.show(event)
        if not (screen.console.has_reader or junit):  # Nobody would see the rest.
            raise click.exceptions.Exit(Status.FAILED)

    report = screen.follow(run(context, RunRequest(**request)), show)
    view.finish(len(report.errors), len(report.skipped))
    for advice in report.advice:
        screen.errors.say(advice)
    if junit:
        report = _with_junit(report, junit, screen)
    if screen.as_json:
        from judge.report.documents.run import run_document

        screen.document(run_document, report)
    return report.status


def _with_junit(report: "RunReport", path: Path, screen: Screen) -> "RunReport":
    """Writes the JUnit file, and returns the report with any error that this met."""
    from judge.problems.text import write_atomically
    from judge.report.junit import junit_xml

    try:
        write_atomically(path, junit_xml(report, screen.words.in_english()))
    except InputError as error:
        screen.error(error)
        return report._replace(errors=[*report.errors, error])
    return report
