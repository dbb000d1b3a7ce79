"""A report's headings: which solution and problem it is about, and each group of tests."""

from collections.abc import Mapping

from judge.app.subject import Began
from judge.languages.language import Solution
from judge.messages.columns import width
from judge.messages.wording import Wording
from judge.problems.model import Group, Problem
from judge.report.console import Console
from judge.report.text import one_line, wrap


def heading(problem: Problem, solution: Solution, console: Console) -> list[str]:
    name, title = one_line(problem.name), one_line(problem.title or "")
    path = one_line(console.words.path(solution.path))
    named = console.style(name, bold=True) + (title and f"  {title}")
    if width(f"{name}  {title}  {path}") <= console.width:
        return [f"{named}  {console.dim(path)}"]
    return [named, console.dim(path)]


def problem_label(name: str, titles: Mapping[str, str], words: Wording) -> str:
    """Returns how a table calls a problem: by the site's title in Korean, and else by its name."""
    return titles.get(name, name) if words.language == "ko" else name


def show_beginning(began: Began, console: Console) -> None:
    notes = []
    if began.is_reference:
        notes.append(console.words.text("This is the reference solution, not an attempt."))
    if began.against:
        notes.append(console.words.text("Compared with {file:path}.", file=began.against))
    console.write(*heading(began.subject.problem, began.subject.solution, console))
    console.write(*map(console.dim, wrap(" ".join(notes), console.width) if notes else []), "")


def group_name(group: Group, words: Wording) -> str:
    return {
        Group.ACCURACY: words.text("Accuracy"),
        Group.EFFICIENCY: words.text("Efficiency"),
        Group.STRICT: words.text("Strict tests: beyond the site's, and worth no points"),
        Group.OWN: words.text("Your own cases: worth no points"),
    }[group]
