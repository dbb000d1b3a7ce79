"""Clues as text."""

import re

from judge.diagnose.clues.clue import Clue, ClueKind, Contrast
from judge.grading.verdicts import Result
from judge.languages.language import Solution
from judge.messages.columns import clip
from judge.messages.wording import Wording
from judge.report.console import Console
from judge.report.failure import label_width, labelled_value
from judge.report.result_parts import parts_of
from judge.report.text import one_line, wrap

_MOST_EDITED_LINES = 2


def clue_title(kind: ClueKind, words: Wording) -> str:
    return {
        ClueKind.CONDITION: words.text("When it fails"),
        ClueKind.CONTRAST: words.text("The nearest input that passes"),
        ClueKind.LINE: words.text("A line to look at"),
        ClueKind.TRAP: words.text("A trap of the language"),
        ClueKind.MISTAKE: words.text("A known mistake"),
        ClueKind.EDIT: words.text("One small edit"),
    }[kind]


def lines_of(clue: Clue, solution: Solution) -> dict[str, str]:
    """Returns the lines that a clue is about, by their labels: as they are, and after any edit."""
    if not clue.line:
        return {}
    if clue.edited is None:
        return {str(clue.line): solution.line(clue.line)}
    # Not `splitlines`, which also breaks at a form feed or U+2028, and so would miscount.
    before, after = (re.split(r"\r\n?|\n", each) for each in (solution.source, clue.edited))
    pairs = enumerate(zip(before, after, strict=False), 1)
    changed = {number: (old, new) for number, (old, new) in pairs if old != new}
    shown = list(changed.items())[:_MOST_EDITED_LINES]
    return {f"{sign} {number}": pair[at] for at, sign in enumerate("-+") for number, pair in shown}


def show_clue(clue: Clue, failure: Result, console: Console) -> None:
    words, room = console.words, console.width - 2
    lines = wrap(words.say(clue.text), console.prose_width - 2)
    for label, code in lines_of(clue, failure.run.solution).items():
        lines.append(console.dim(f"{label} | ") + clip(one_line(code.strip()), room - 10))
    if clue.contrast:
        lines += _passing_input(clue.contrast, console, room)
    console.gap()
    console.emphasise(clue_title(clue.kind, words), "cyan")
    console.write(*(f"  {line}" for line in lines), "")


def _passing_input(contrast: Contrast, console: Console, room: int) -> list[str]:
    """Draws the parameter that was changed, and the answer that the solution then gets right."""
    parts, (position, *indexes) = parts_of(contrast.passing), contrast.place
    name, value = list(parts.inputs.items())[position]
    label_room = label_width([name], console.words)
    lines = labelled_value(name, value, room, label_room, console, tuple(indexes))
    label = console.words.text("expected")
    return lines + labelled_value(label, parts.expected[0], room, label_room, console)
