"""A stream to write to: its language, width and colours, and a progress line on a terminal."""

import os
import sys
import time
from contextlib import suppress
from typing import TextIO

import click

from judge.messages.base import Message, Suggestion
from judge.messages.columns import clip, width
from judge.messages.errors import InputError
from judge.messages.wording import Wording
from judge.report.text import one_line, pad, wrap

_PROGRESS_INTERVAL = 0.05
#: Enough for the score to stay in sight.
_ROWS_ABOVE_A_DRAFT = 6


class Console:
    def __init__(self, stream: TextIO, words: Wording) -> None:
        self._stream = stream
        self.words = words
        self.is_terminal = stream.isatty() and os.environ.get("TERM") != "dumb"
        self._coloured = self.is_terminal and not os.environ.get("NO_COLOR")
        self.width = max(self._measure(), 30)
        self.prose_width = self.width if self.is_terminal else sys.maxsize  # Logs get grepped.
        self.after_blank_line = False
        #: False once a pipe's reader has gone, as `head` does.
        self.has_reader = True
        self._progress_width = 0
        self._progress_at = 0.0
        #: Lines that stay below all that is written, and whether they are on the screen now.
        self._draft: list[str] = []
        self._is_draft_drawn = False

    def _measure(self) -> int:
        with suppress(KeyError, ValueError):
            return int(os.environ["COLUMNS"])
        with suppress(OSError, ValueError):
            return os.get_terminal_size(self._stream.fileno()).columns or 100
        return 100

    def _measure_height(self) -> int:
        with suppress(OSError, ValueError):
            return os.get_terminal_size(self._stream.fileno()).lines or 24
        return 24

    def style(self, text: str, colour: str | None = None, bold: bool = False) -> str:
        return click.style(text, fg=colour, bold=bold or None) if self._coloured else text

    def dim(self, text: str) -> str:
        return click.style(text, dim=True) if self._coloured else text

    def write(self, *lines: str) -> None:
        """Writes lines as they are. The caller must escape any user's text with `harmless`."""
        self.clear_progress()
        self._send("".join(line.rstrip(" ") + "\n" for line in lines))
        self.after_blank_line = lines[-1:] == ("",)
        self._draw_draft()

    def draft(self, lines: list[str]) -> None:
        """On a terminal, keeps lines below all else, in place of the last draft.

        They are erased by going back up, so they are cut to fit the screen.
        """
        self.clear_progress()
        room = self._measure_height() - _ROWS_ABOVE_A_DRAFT if self.is_terminal else 0
        if len(lines) > room:
            lines = [*lines[: room - 1], "  ..."] if room > 1 else []
        self._draft = [
            line
            if width(plain := click.unstyle(line)) < self.width
            else clip(plain, self.width - 1)
            for line in lines
        ]
        self._draw_draft()

    def settle(self) -> None:
        """Ends the progress line, and leaves any draft on the screen for good."""
        lines = self._draft
        self.draft([])
        if lines:
            self.write(*lines)

    def _draw_draft(self) -> None:
        if self._draft and not self._is_draft_drawn:
            self._send("".join(line + "\n" for line in self._draft))
            self._is_draft_drawn = True

    def say(self, prose: str | Message) -> None:
        """Writes sentences, wrapped, with control characters escaped."""
        text = prose if isinstance(prose, str) else self.words.say(prose)
        self.write(*wrap(text, sys.maxsize if isinstance(prose, Suggestion) else self.prose_width))

    def emphasise(self, prose: str, colour: str | None = None) -> None:
        """Writes sentences in bold, wrapped, with control characters escaped."""
        self.write(*(self.style(line, colour, bold=True) for line in wrap(prose, self.width)))

    def suggest(self, lead: str, *command: object) -> None:
        """Writes a command after some words, and never breaks it, so that it can be copied."""
        line = one_line(self.words.command(*command))
        fits = width(f"{lead} {line}") <= self.prose_width
        self.write(*[f"{lead} {line}"] if fits else [*wrap(lead, self.width), f"  {line}"])

    def gap(self) -> None:
        """Leaves one blank line."""
        if not self.after_blank_line:
            self.write("")

    def progress(self, text: str) -> None:
        now = time.monotonic()
        if self.is_terminal and now - self._progress_at > _PROGRESS_INTERVAL:
            self._draw_draft()
            line = pad(clip(one_line(text), self.width - 1), self._progress_width)
            self._send("\r" + self.dim(line))
            self._progress_width, self._progress_at = width(line), now

    def clear_progress(self) -> None:
        """Erases the progress line, and the draft until something is next written."""
        if self._progress_width:
            self._send("\r" + " " * self._progress_width + "\r")
            self._progress_width, self._progress_at = 0, 0.0
        if self._is_draft_drawn:
            self._send(f"\r\x1b[{len(self._draft)}A\x1b[J")
            self._is_draft_drawn = False

    def error(self, error: InputError) -> None:
        room, label = self.prose_width, self.words.text("error:")
        first, *more = wrap(f"{label} {one_line(self.words.located(error))}", room)
        remedy = (f"  {line}" for line in wrap(self.words.remedy(error), room - 2))
        self.write(self.style(label, "red", bold=True) + first.removeprefix(label), *more, *remedy)

    def _send(self, text: str) -> None:
        try:
            click.echo(text, self._stream, nl=False, color=self.is_terminal)
        except BrokenPipeError:
            self.has_reader = False
        except OSError:
            pass  # The work must still end, and be recorded. The last flush reports a full disk.
