"""judge run"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from judge.cli import options
from judge.cli.running import no_sandbox_option, open_runner
from judge.cli.status import Status, print_json, reporting_errors, show_errors, status_of
from judge.messages.errors import InputError
from judge.problems.errors import (
    OldInputError,
)
from judge.report.console import Console
from judge.report.text import command_line, shown_path

if TYPE_CHECKING:
    from judge.grading.runner import Runner
    from judge.grading.targets import Plan
    from judge.grading.verdicts import Result, Run

_MOST_SKIPS_LISTED = 5


@click.command()
@click.argument("targets", metavar="[TARGET]...", nargs=-1, shell_complete=options.complete_target)
@options.problem_option
@click.option("-k", "patterns", metavar="TEXT", multiple=True, help="Only cases with such a name.")
@click.option("-x", "--exitfirst", is_flag=True, help="Stop at the first failure.")
@click.option("-v", "--verbose", is_flag=True, help="List every case, and explain every failure.")
@options.time_limit_option
@options.memory_limit_option
@options.jobs_option
@options.lang_option("all", help="Which references, or which files of a folder, to judge.")
@options.python_option
@no_sandbox_option
@options.json_option
@click.option(
    "--junit",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write a JUnit XML report.",
)
@click.option("--debug", is_flag=True, help="Run one case with no limits, and with pdb.")
@reporting_errors
def run(
    targets: tuple[str, ...],
    problem: str | None,
    patterns: tuple[str, ...],
    exitfirst: bool,
    verbose: bool,
    time_limit: float | None,
    memory_limit: float | None,
    jobs: int | None,
    lang: str | None,
    python: str | None,
    as_json: bool,
    junit: Path | None,
    debug: bool,
) -> Status:
    """Judge solutions on their problems' cases.

    A TARGET is a solution file, a folder of them, or a problem (meaning its reference solution).
    With none, every problem is judged.
    """
    from judge.languages.registry import Languages

    if debug and (as_json or junit):
        raise click.UsageError("--debug uses the terminal, so it cannot go with --json or --junit.")
    languages = Languages(python)
    with open_runner(jobs) as runner:
        runner.warm(languages.python.program)  # It starts while the rest is imported.
        from judge.grading.selection import with_cases_named, with_limits
        from judge.grading.targets import Plan
        from judge.workspace.catalog import Catalog

        plan = Plan(Catalog(Path.cwd()), languages, lang)
        plan.add_targets(targets, problem)
        runs = with_cases_named(plan.runs, patterns)
        runs = [with_limits(each, time_limit, memory_limit) for each in runs]
        errors = plan.errors or ([] if runs else [_nothing_to_judge(plan)])
        _show_skipped(plan.skipped)
        show_errors(errors)
        if debug:
            return Status.BAD_INPUT if errors else _debug(runs)
        results = _judge(
            runs, runner, (len(errors), len(plan.skipped)), exitfirst, verbose, quiet=as_json
        )

    for path in plan.unjudged_attempts:
        yours = command_line("run", shown_path(path))
        Console(errors=True).say(f"That was the reference solution. To judge yours: {yours}")
    if junit:
        errors += _write_junit(junit, results, errors)
    if as_json:
        from judge.report.documents import run_document

        skipped = [{"file": shown_path(path), "reason": why} for path, why in plan.skipped]
        print_json(run_document(results, errors) | {"skipped": skipped})
    return max([Status.BAD_INPUT if errors else Status.PASSED, *map(status_of, results)])


def _nothing_to_judge(plan: Plan) -> InputError:
    if plan.runs:
        return OldInputError("no case has such a name", "`judge show PROBLEM` lists the cases.")
    remedy = "Name a file or a folder, such as `judge run practice`. References go in solutions/."
    return OldInputError("there is nothing to judge", remedy)


def _show_skipped(skipped: list[tuple[Path, str]]) -> None:
    console = Console(errors=True)
    for reason in dict.fromkeys(reason for _, reason in skipped):
        paths = [shown_path(path) for path, why in skipped if why == reason]
        is_short = len(paths) <= _MOST_SKIPS_LISTED
        for what in paths if is_short else [f"{len(paths):,} files, such as {paths[0]}"]:
            console.say(f"skipped {what}: {reason}")


def _judge(
    runs: list[Run],
    runner: Runner,
    left_out: tuple[int, int],
    exitfirst: bool,
    verbose: bool,
    quiet: bool,
) -> list[Result]:
    from judge.grading.verdicts import Verdict, grade
    from judge.report.terminal import TerminalReport

    report = TerminalReport(Console(), runs, verbose) if runs and not quiet else None
    results = []
    for result in grade(runs, runner):
        results.append(result)
        if report:
            report.add(result)
        if exitfirst and result.verdict is not Verdict.AC:
            break
    if report:
        report.finish(*left_out)
    return results


def _debug(runs: list[Run]) -> Status:
    from judge.grading.debugging import debug
    from judge.report.terminal import TerminalReport

    result = debug(runs)
    if result is None:
        Console().say("The solution did not return, so there is no verdict.")
        return Status.FAILED
    report = TerminalReport(Console(), runs, verbose=True)
    report.add(result)
    report.finish()
    return status_of(result)


def _write_junit(path: Path, results: list[Result], errors: list[InputError]) -> list[InputError]:
    from judge.problems.text import write_atomically
    from judge.report.junit import junit_xml

    try:
        write_atomically(path, junit_xml(results, errors))
    except InputError as error:
        show_errors([error])
        return [error]
    return []
