"""judge start"""

from pathlib import Path

import click

from judge.cli import options
from judge.cli.status import Status, reporting_errors
from judge.problems.model import Problem
from judge.report.console import Console
from judge.report.text import command_line, shown_path


@click.command()
@options.problem_argument
@options.lang_option(help="Default: python.")
@reporting_errors
def start(query: str, lang: str | None) -> Status:
    """Show a problem, and make a file in practice/ to solve it in."""
    from judge.kinds.registry import read_problem
    from judge.languages.registry import Languages
    from judge.practice.starter import start_attempt
    from judge.report.problems import problem_page
    from judge.workspace.catalog import Catalog

    catalog, console = Catalog(Path.cwd()), Console()
    problem = read_problem(catalog.find(query).path)
    path, is_new = start_attempt(catalog, problem, Languages()[lang or "python"])
    examples = [case for case in problem.cases if case.name.startswith("example")] or problem.cases
    console.write(*problem_page(problem._replace(cases=examples[:4]), console), "")
    show_next_steps(problem, path, is_new, console)
    return Status.PASSED


def show_next_steps(problem: Problem, path: Path, is_new: bool, console: Console) -> None:
    shown = shown_path(path)
    console.say(f"Write your solution in {shown}." if is_new else f"Your work in {shown} is kept.")
    for words, purpose in (
        (("run", shown), "judges the visible cases"),
        (("watch", problem.name), "does that on every save"),
        (("submit", problem.name), "adds the hidden tests, and gives a score"),
    ):
        console.write(f"  {command_line(*words)}", console.dim(f"      {purpose}"))
