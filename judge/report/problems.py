"""Problems as `list` and `show` print them."""

from judge.kinds.registry import kind_of
from judge.problems.model import Problem
from judge.report.console import Console
from judge.report.failure import label_width, labelled
from judge.report.text import clip, count, one_line, pad, shown_path, width, wrap
from judge.report.values import draw


def table(rows: list[list[str]], console: Console) -> list[str]:
    """The first row is the heading. Columns that do not fit are dropped from the right."""
    rows = [list(map(one_line, row)) for row in rows]
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    while len(widths) > 2 and sum(widths) + 2 * (len(widths) - 1) > console.width:
        widths.pop()
    lines = [clip("  ".join(map(pad, row, widths)).rstrip(), console.width) for row in rows]
    return [console.dim(lines[0]), *lines[1:]]


def problem_table(problems: list[Problem], best: dict[str, float], console: Console) -> list[str]:
    status = {name: "solved" if score == 100 else f"best {score:g}" for name, score in best.items()}
    rows = [
        [
            each.name,
            status.get(each.name, "-"),
            each.title,
            each.id,
            each.level,
            len(each.cases),
            ", ".join(each.tags),
        ]
        for each in problems
    ]
    cells = [["" if cell is None else str(cell) for cell in row] for row in rows]
    return table([["name", "status", "title", "id", "level", "cases", "tags"], *cells], console)


def signature_line(problem: Problem) -> str:
    return str(kind_of(problem).task(problem))


def problem_page(problem: Problem, console: Console) -> list[str]:
    room = console.width
    facts = [
        problem.name if problem.title else "",
        "" if problem.id is None else f"id {problem.id}",
        "" if problem.level is None else f"level {problem.level}",
        *problem.tags,
    ]
    lines = [console.style(one_line(problem.title or problem.name), bold=True)]
    for text in (", ".join(filter(None, facts)), problem.url, shown_path(problem.path)):
        lines += map(console.dim, wrap(text, room) if text else [])
    if problem.statement:
        lines += ["", *wrap(problem.statement.strip(), min(room, 100))]
    lines += ["", *(console.style(line, bold=True) for line in wrap(signature_line(problem), room))]
    limits = f"{problem.limits.seconds:g} s and {problem.limits.megabytes:g} MB for each case"
    for text in (*(each.text for each in problem.constraints), limits):
        lines += [f"  {line}" for line in wrap(text, room - 2)]
    label_room = label_width(list(problem.signature.params))
    for case in problem.cases:
        values = [*problem.by_name(case.arguments).items(), ("expected", case.expected)]
        rows = [
            (label, draw(kind_of(problem).shown(value), room - 2 - label_room))
            for label, value in values
        ]
        lines += ["", console.style(clip(one_line(case.name), room), bold=True)]
        lines += [f"  {line}" for line in labelled(rows, label_room, console)]
    return lines


def soundness_line(problem: Problem, has_reference: bool, console: Console) -> str:
    note = "" if has_reference else ", no reference solution"
    path = one_line(shown_path(problem.path))
    return f"{console.style('ok', 'green')}  {path}: {count(len(problem.cases), 'case')}{note}"
