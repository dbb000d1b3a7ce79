"""Generated inputs: each value whole and on its own line, as the site's test-case box takes it."""

from typing import Any

from judge.app.generate import Generated
from judge.kinds.kind import Grid, Lines
from judge.kinds.registry import kind_of
from judge.messages.integers import json_text
from judge.problems.cells import cell_text
from judge.report.console import Console
from judge.report.text import harmless, one_line


def show_generated(made: Generated, console: Console) -> None:
    kind = kind_of(made.problem)
    for index, arguments in enumerate(made.inputs):
        values = list(kind.shown_input(made.problem, arguments).items())
        if made.answers:
            values.append(("Return", kind.shown_expected(made.problem, made.answers[index], None)))
        console.write(*[""] * bool(index))
        for name, value in values:
            console.write(console.dim(harmless(f"{name}:")), _written(value))


def _written(value: Any) -> str:
    if isinstance(value, Grid):
        rows = (value.columns, *value.rows)
        return "\n".join(one_line(" | ".join(map(cell_text, row))) for row in rows)
    if isinstance(value, Lines):
        return harmless(value.text.removesuffix("\n"))
    text = json_text(value, ensure_ascii=False)
    return text if harmless(text) == text else json_text(value)
