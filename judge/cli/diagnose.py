"""judge stress and judge profile"""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from judge.cli import options
from judge.cli.running import is_unconfined, no_sandbox_option, open_runner
from judge.cli.status import Status, print_json, reporting_errors, status_of
from judge.report.console import Console
from judge.report.text import command_line, shown_path

if TYPE_CHECKING:
    from judge.grading.targets import Subject
    from judge.grading.verdicts import Result
    from judge.workspace.catalog import Catalog

_DEFAULT_SECONDS = 5.0
#: A brute force is expected to be slow on large inputs, and is not waited for.
_AGAINST_SECONDS = 1.0


@click.command()
@options.target_argument
@options.problem_option
@click.option(
    "--against",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="A solution to trust instead of the reference, such as a brute force.",
)
@click.option("--seed", metavar="N", type=int, help="The same seed gives the same inputs.")
@click.option(
    "--seconds",
    metavar="N",
    type=options.Limit(86400),
    help=f"How long to search. Default: {_DEFAULT_SECONDS:g}, unless --tries is given.",
)
@click.option("--tries", metavar="N", type=click.IntRange(1), help="How many inputs to try.")
@click.option("--save", is_flag=True, help="Add the counter-example to the problem's cases.")
@options.time_limit_option
@options.memory_limit_option
@options.jobs_option
@options.python_option
@no_sandbox_option
@options.json_option
@reporting_errors
def stress(
    target: str,
    problem: str | None,
    against: Path | None,
    seed: int | None,
    seconds: float | None,
    tries: int | None,
    save: bool,
    time_limit: float | None,
    memory_limit: float | None,
    jobs: int | None,
    python: str | None,
    as_json: bool,
) -> Status:
    """Find the smallest input on which a solution fails.

    TARGET is a solution file, or a problem (meaning its attempt in practice/).
    """
    from judge.languages.registry import Languages

    languages = Languages(python)
    with open_runner(jobs) as runner:
        runner.warm(languages.python.program)
        from judge.diagnose.duel import Duel
        from judge.diagnose.schedule import WARM_UP
        from judge.diagnose.stress import Budget, Stress
        from judge.generating.space import InputSpace
        from judge.grading.selection import overridden
        from judge.grading.targets import find_subject, no_reference_error
        from judge.report import stress as report
        from judge.workspace.catalog import Catalog

        catalog = Catalog(Path.cwd())
        subject = find_subject(target, problem, catalog, languages)
        trusted = languages.read(against) if against else subject.reference
        if trusted is None:
            raise no_reference_error(subject.entry, "Give a solution to trust with --against FILE.")
        space = InputSpace(subject.problem)
        limits = overridden(subject.problem.limits, time_limit, memory_limit)
        duel = Duel(subject.problem, subject.solution, trusted, runner, limits)
        if against:
            duel.trusted_limits = duel.trusted_limits._replace(seconds=_AGAINST_SECONDS)

        console = Console(errors=as_json)
        show_subject(subject, console, f"Compared with {shown_path(trusted.path)}.")
        report.show_guesses(space, console)
        seed = int.from_bytes(os.urandom(2), "big") if seed is None else seed
        budget = Budget(seconds or (None if tries else _DEFAULT_SECONDS), tries)
        findings = Stress(duel, space, console.progress).search(seed, budget)
        console.clear_progress()

    flags: dict[str, Any] = {
        "-p": problem and subject.entry.name,
        "--against": against,
        "--seed": seed,
        "--tries": tries or max(2 * WARM_UP, len(findings.sizes) + findings.unanswered),
        "--time-limit": time_limit,
        "--memory-limit": memory_limit,
        "--python": python,
    }
    given = [word for pair in flags.items() if pair[1] is not None for word in pair]
    again = command_line("stress", target, *given, *["--no-sandbox"] * is_unconfined())
    found = findings.counterexample
    if not as_json:
        report.show_findings(findings, shown_path(trusted.path), console)
    if found and found.verdict.name == "TLE" and not as_json:
        named = ("-p", subject.entry.name) if problem else ()
        console.write(f"To see how the time grows: {command_line('profile', target, *named)}")
    if found and depends_on_input(found):
        if save:
            save_counterexample(catalog, subject, found, console)
        elif not as_json:
            console.write(f"To see it again: {again}", "To keep it as a case, add --save.")
    if as_json:
        paths = {"solution": shown_path(subject.solution.path), "against": shown_path(trusted.path)}
        print_json(report.stress_document(findings, space, seed) | paths | {"command": again})
    if findings.trusted_failure:
        return Status.JUDGE_FAILED
    return status_of(found) if found else Status.PASSED


def depends_on_input(result: Result) -> bool:
    return result.verdict.name not in ("CE", "JE")


def show_subject(subject: Subject, console: Console, note: str = "") -> None:
    from judge.grading.verdicts import Run
    from judge.report.terminal import run_heading
    from judge.report.text import wrap

    if subject.solution == subject.reference:
        note = f"This is the reference solution, not an attempt. {note}".strip()
    heading = run_heading(Run(subject.problem, subject.solution, []), console)
    console.write(*heading, *map(console.dim, wrap(note, console.width) if note else []), "")


def save_counterexample(
    catalog: Catalog, subject: Subject, found: Result, console: Console
) -> None:
    from itertools import count

    from judge.cli.add import save_case
    from judge.kinds.registry import kind_of
    from judge.problems.model import NewCase

    problem, case = subject.problem, found.case
    taken = {each.name for each in problem.cases}
    name = next(name for n in count(1) if (name := f"counter-example {n}") not in taken)
    given = kind_of(problem).written_input(case.arguments, problem.signature)
    save_case(catalog, subject.entry, NewCase(name, given, case.expected), console)


@click.command()
@options.target_argument
@options.problem_option
@click.option("--family", metavar="NAME", help="The kind of input. Default: the slowest kind.")
@click.option("--seed", metavar="N", type=int, default=0, help="Gives other inputs.")
@options.time_limit_option
@options.memory_limit_option
@options.python_option
@no_sandbox_option
@options.json_option
@reporting_errors
def profile(
    target: str,
    problem: str | None,
    family: str | None,
    seed: int,
    time_limit: float | None,
    memory_limit: float | None,
    python: str | None,
    as_json: bool,
) -> Status:
    """Show how a solution's time and memory grow, and where the time goes.

    TARGET is a solution file, or a problem (meaning its attempt in practice/).
    """
    from judge.diagnose.profile import Profiler
    from judge.generating.space import InputSpace
    from judge.grading.selection import overridden
    from judge.grading.targets import find_subject
    from judge.languages.registry import Languages
    from judge.report.profile import profile_document, show_growth, show_profile
    from judge.report.stress import show_guesses
    from judge.workspace.catalog import Catalog

    subject = find_subject(target, problem, Catalog(Path.cwd()), Languages(python))
    space = InputSpace(subject.problem)
    if family:
        space.require_family(family)
    limits = overridden(subject.problem.limits, time_limit, memory_limit)
    reference = None if subject.reference == subject.solution else subject.reference
    console = Console(errors=as_json)
    show_subject(subject, console)
    show_guesses(space, console)
    with open_runner(jobs=1) as runner:
        profiler = Profiler(
            space, subject.solution, reference, runner, limits, console.progress, seed
        )
        measured = profiler.profile(family)
    console.clear_progress()
    if as_json:
        paths = {"problem": subject.problem.name, "solution": shown_path(subject.solution.path)}
        print_json(
            {"ok": not measured.failure, **paths, **profile_document(measured, limits.seconds)}
        )
    else:
        show_profile(measured, subject.problem, console)
        show_growth(measured, subject.solution, limits.seconds, console)
    return status_of(measured.failure) if measured.failure else Status.PASSED
