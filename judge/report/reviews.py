"""The end of a review: the earlier code and the new, side by side."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest

from judge.app.reviews import ReviewEnded
from judge.messages.columns import width
from judge.messages.wording import Wording
from judge.report.console import Console
from judge.report.history import when_submitted
from judge.report.text import one_line, pad

_MOST_LINES = 1000


def side_titles(ended: ReviewEnded, words: Wording) -> tuple[str, str]:
    earlier = words.text("Before ({day})", day=when_submitted(ended.earlier.at, words))
    new = words.text("This review") if ended.is_solved else words.text("This review, unfinished")
    return earlier, new


def paired_lines(ended: ReviewEnded) -> Iterator[tuple[str, str, bool]]:
    """Yields a line of the earlier code, the new line beside it, and whether the two differ."""
    old, new = (each.splitlines()[:_MOST_LINES] for each in (ended.earlier.source, ended.source))
    for change, *ends in SequenceMatcher(None, old, new).get_opcodes():
        for pair in zip_longest(old[ends[0] : ends[1]], new[ends[2] : ends[3]], fillvalue=""):
            yield *pair, change != "equal"


def show_review(ended: ReviewEnded, console: Console) -> None:
    words, room = console.words, (console.width - 3) // 2
    rows = [(*side_titles(ended, words), False), *paired_lines(ended)]
    console.gap()
    for old, new, differs in rows:
        for left, right in zip_longest(_folded(old, room), _folded(new, room), fillvalue=""):
            console.write(
                f"{pad(left, room)} {console.style('|', 'yellow' if differs else None)} {right}"
            )
    console.gap()
    console.say(words.text("The review is over. Both versions are kept."))


def _folded(line: str, room: int) -> list[str]:
    """Breaks a line of code into pieces that fit a column."""
    pieces = [""]
    for char in one_line(line)[: 20 * room]:
        if width(pieces[-1] + char) > room:
            pieces.append("")
        pieces[-1] += char
    return pieces
