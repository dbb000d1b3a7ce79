"""Puts together the words of a title that was typed without quotes."""

import os
from collections.abc import Iterator
from pathlib import Path

from judge.workspace.holdings import Holdings
from judge.workspace.names import squeeze

_MOST_WORDS = 10


def with_titles_joined(words: list[str], folder: Path) -> list[str]:
    """Returns a command's words, with each run that spells a title, or a part of one, as one."""
    titles, joined, at = {entry.title_key for entry in Holdings(folder).entries}, [], 0
    while at < len(words):
        runs = {squeeze("".join(run)): run for run in _runs(words[at : at + _MOST_WORDS], folder)}
        wholes = [run for key, run in runs.items() if key in titles]
        parts = [run for key, run in runs.items() if any(key in title for title in titles)]
        run = max(wholes or parts, key=len, default=[words[at]])
        joined.append(" ".join(run))
        at += len(run)
    return joined


def _runs(words: list[str], folder: Path) -> Iterator[list[str]]:
    """Yields the runs from the first word on that hold no option, file or quoted phrase."""
    for count, word in enumerate(words, 1):
        is_option = word.startswith("-") and word != "-"
        if is_option or " " in word or os.path.exists(folder / word):
            return
        if squeeze(words[0]) and squeeze(word):  # Punctuation at an end is another argument.
            yield words[:count]
