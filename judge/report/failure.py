"""The block under a failed case: the reason, the line, the input, the answers, the prints."""

from itertools import groupby
from typing import Any

from judge.grading.verdicts import Result, Verdict
from judge.kinds.explain import focus
from judge.kinds.registry import kind_of
from judge.languages.replies import Fault, Returned
from judge.report.console import Console
from judge.report.explain import reason
from judge.report.hints import hint, source_line
from judge.report.text import clip, count, one_line, pad, shown_path, width, wrap
from judge.report.values import draw

_MOST_FRAMES = 8
_MOST_PRINTED = 12
_LABEL_ROOM = 16

Row = tuple[str, list[str]]


def failure_block(result: Result, console: Console, indent: int) -> list[str]:
    room = console.width - indent
    lines = [console.style(line, bold=True) for line in wrap(reason(result), room)[:12]]
    if isinstance(result.outcome.ending, Fault):
        lines += _frames(result.outcome.ending, result, console, room)
    label_room = label_width(list(result.run.problem.signature.params))
    lines += labelled(_rows(result, room - label_room), label_room, console)
    return [" " * indent + line for line in lines]


def label_width(params: list[str]) -> int:
    return min(max(map(width, [*params, "expected"])), _LABEL_ROOM) + 2


def labelled(rows: list[Row], label_room: int, console: Console) -> list[str]:
    return [
        console.style(pad("" if index else clip(label, _LABEL_ROOM), label_room), "cyan") + line
        for label, lines in rows
        for index, line in enumerate(lines)
    ]


def _rows(result: Result, room: int) -> list[Row]:
    rows: list[Row] = []

    def drawn(value: Any, focus: tuple[int, ...] = ()) -> list[str]:
        return draw(kind_of(result.run.problem).shown(value), room, focus)

    if result.verdict not in (Verdict.CE, Verdict.JE):
        given = result.run.problem.by_name(result.case.arguments)
        rows += [(name, drawn(value)) for name, value in given.items()]
    if result.verdict is Verdict.WA:
        rows.append(("expected", drawn(result.case.expected, focus=focus(result.difference))))
    if isinstance(result.outcome.ending, Returned):
        rows.append(("actual", drawn(result.outcome.ending.value, focus=focus(result.difference))))
    if result.outcome.output:
        rows.append(("printed", _printed(result.outcome.output, room)))
    if advice := hint(result):
        rows.append(("hint", wrap(advice, room)))
    return rows


def _printed(output: str, room: int) -> list[str]:
    lines = output.replace("\r\n", "\n").removesuffix("\n").split("\n")
    if len(lines) > _MOST_PRINTED:
        lines[_MOST_PRINTED // 2 : 1 - _MOST_PRINTED // 2] = ["..."]
    return [clip(one_line(line[: room + 1]), room) for line in lines]


def _frames(fault: Fault, result: Result, console: Console, room: int) -> list[str]:
    solution = result.run.solution
    runs = [(frame, len(list(repeats))) for frame, repeats in groupby(fault.frames)]
    lines = []
    for index, ((number, function), repeats) in enumerate(runs):
        if 2 <= index < len(runs) - _MOST_FRAMES + 2:
            lines += [console.dim("...")] * (index == 2)
            continue
        place = f"{shown_path(solution.path)}, line {number}" + (function and f", in {function}")
        # Long stacks reach us with their middle cut out, so a large count is only a floor.
        times = "many times" if repeats > 50 else count(repeats, "time")
        lines.append(console.dim(one_line(place + (f" ({times})" if repeats > 1 else ""))))
        code = source_line(solution, number)
        lines.append("  " + clip(one_line(code.strip()), room - 2))
        offset = width(one_line(code[: fault.column - 1].lstrip()))
        if fault.column and offset < room - 2:
            lines.append(" " * (2 + offset) + console.style("^", "red"))
    return lines
