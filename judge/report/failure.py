"""The block under a failed case: the reason, the line, the input, the answers, the prints."""

from copy import copy
from pathlib import Path
from typing import Any

from judge.grading.verdicts import Result, Verdict
from judge.kinds.kind import Grid
from judge.messages.columns import clip, width
from judge.messages.wording import Wording
from judge.report.console import Console
from judge.report.result_parts import Place, parts_of
from judge.report.text import one_line, pad, wrap
from judge.report.values import draw
from judge.report.whole_values import draw_whole

_MOST_PRINTED = 12
_LABEL_ROOM = 16
#: Some terminals wrap a full line, or draw a sign two columns wide.
_DRAFT_MARGIN = 4


def show_failure(heading: str, result: Result, console: Console) -> None:
    """Shows a failed result under a heading, or its verdict's name if no input is to blame."""
    if result.verdict is Verdict.CE:
        heading = console.words.text("compile error")
    elif result.verdict is Verdict.JE:
        heading = console.words.text("judge error")
    console.emphasise(f"{result.verdict.name}  {heading}", "red")
    console.write(*failure_block(result, console, 2), "")


def draft_failure(heading: str, result: Result, console: Console) -> None:
    """Shows a failed result until something replaces it."""
    narrower = copy(console)
    narrower.width -= _DRAFT_MARGIN
    title = clip(f"{result.verdict.name}  {heading}", narrower.width)
    console.draft(["", console.style(title, "red", bold=True), *failure_block(result, narrower, 2)])


def failure_block(result: Result, console: Console, indent: int) -> list[str]:
    room, words, parts = console.width - indent, console.words, parts_of(result)
    lines = [console.style(line, bold=True) for line in wrap(words.say(parts.reason), room)[:12]]
    for place in parts.places:
        lines += _place(place, parts.column, result.run.solution.path, console, room)
    lines += [
        clip(one_line(f"    {name} = {text}"), room) for name, text in parts.variables.items()
    ]
    beside = [name for name, value in parts.inputs.items() if not isinstance(value, Grid)]
    label_room = label_width(beside, words)
    values = [(name, value, ()) for name, value in parts.inputs.items()]
    answers = [(words.text("expected"), each, parts.focus) for each in parts.expected]
    answers += [(words.text("actual"), each, parts.focus) for each in parts.actual]
    for label, value, focus in [*values, *answers]:
        lines += labelled_value(label, value, room, label_room, console, focus)
    if parts.printed:
        printed = _printed(parts.printed, room - label_room)
        lines += _labelled(words.text("printed"), printed, label_room, console)
    if parts.hint:
        said = wrap(words.say(parts.hint), room - label_room)
        lines += _labelled(words.text("hint"), said, label_room, console)
    return [" " * indent + line for line in lines]


def label_width(params: list[str], words: Wording) -> int:
    labels = [*params, words.text("expected"), words.text("actual")]
    return min(max(map(width, labels)), _LABEL_ROOM) + 2


def labelled_value(
    label: str,
    value: Any,
    room: int,
    label_room: int,
    console: Console,
    focus: tuple[int, ...] = (),
    is_whole: bool = False,
) -> list[str]:
    """Returns a value's lines beside its label. A table needs the width, so it goes below."""
    words, left = console.words, room - (2 if isinstance(value, Grid) else label_room)
    lines = draw_whole(value, left, words) if is_whole else draw(value, left, words, focus)
    if not isinstance(value, Grid):
        return _labelled(label, lines, label_room, console)
    return ["", console.style(clip(label, room), "cyan"), *(f"  {line}" for line in lines)]


def _labelled(label: str, lines: list[str], label_room: int, console: Console) -> list[str]:
    return [
        console.style(pad("" if index else clip(label, _LABEL_ROOM), label_room), "cyan") + line
        for index, line in enumerate(lines)
    ]


def _printed(output: str, room: int) -> list[str]:
    lines = output.removesuffix("\n").split("\n")
    if len(lines) > _MOST_PRINTED:
        lines[_MOST_PRINTED // 2 : 1 - _MOST_PRINTED // 2] = ["..."]
    return [clip(one_line(line[: room + 1]), room) for line in lines]


def _place(place: Place | None, column: int, file: Path, console: Console, room: int) -> list[str]:
    if place is None:
        return [console.dim("...")]
    words, (line, name) = console.words, place.frame[:2]
    said = words.text("{file:path}, line {line}", file=file, line=line)
    if name:
        said = words.text("{file:path}, line {line}, in {name}", file=file, line=line, name=name)
    lines = [console.dim(one_line(place.with_repeats(said, words)))]
    lines.append("  " + clip(one_line(place.code.strip()), room - 2))
    offset = width(one_line(place.code[: column - 1].lstrip()))
    if column and offset < room - 2:
        lines.append(" " * (2 + offset) + console.style("^", "red"))
    return lines
