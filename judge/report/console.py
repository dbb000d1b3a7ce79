"""A stream to write to: its width, its colours, and a progress line on a terminal."""

import io
import os
import sys
import time
from contextlib import suppress

import click

from judge.messages.errors import InputError
from judge.report.text import clip, one_line, pad, shown_path, width, wrap

_PROGRESS_INTERVAL = 0.05


class Console:
    def __init__(self, errors: bool = False) -> None:
        self._stream = sys.stderr if errors else sys.stdout
        if isinstance(self._stream, io.TextIOWrapper):
            self._stream.reconfigure(errors="backslashreplace")  # Not every console has Hangul.
        self.is_terminal = self._stream.isatty() and os.environ.get("TERM") != "dumb"
        self._coloured = self.is_terminal and not os.environ.get("NO_COLOR")
        self.width = max(self._measure(), 30)
        self.prose_width = self.width if self.is_terminal else sys.maxsize  # Logs get grepped.
        self.after_blank_line = False
        self._progress_width = 0
        self._progress_at = 0.0

    def _measure(self) -> int:
        with suppress(KeyError, ValueError):
            return int(os.environ["COLUMNS"])
        with suppress(OSError, ValueError):
            return os.get_terminal_size(self._stream.fileno()).columns or 100
        return 100

    def style(self, text: str, colour: str | None = None, bold: bool = False) -> str:
        return click.style(text, fg=colour, bold=bold or None) if self._coloured else text

    def dim(self, text: str) -> str:
        return click.style(text, dim=True) if self._coloured else text

    def write(self, *lines: str) -> None:
        """The caller has made any user's text in the lines harmless."""
        self.clear_progress()
        self._send("".join(line.rstrip(" ") + "\n" for line in lines))
        self.after_blank_line = lines[-1:] == ("",)

    def say(self, prose: str) -> None:
        self.write(*wrap(prose, self.prose_width))

    def progress(self, text: str) -> None:
        now = time.monotonic()
        if self.is_terminal and now - self._progress_at > _PROGRESS_INTERVAL:
            line = pad(clip(one_line(text), self.width - 1), self._progress_width)
            self._send("\r" + self.dim(line))
            self._progress_width, self._progress_at = width(line), now

    def clear_progress(self) -> None:
        if self._progress_width:
            self._send("\r" + " " * self._progress_width + "\r")
            self._progress_width, self._progress_at = 0, 0.0

    def error(self, error: InputError) -> None:
        room = self.prose_width
        first, *more = wrap(f"error: {one_line(describe(error))}", room)
        label = self.style("error:", "red", bold=True)
        remedy = (f"  {line}" for line in wrap(error.remedy, room - 2))
        self.write(label + first.removeprefix("error:"), *more, *remedy)

    def _send(self, text: str) -> None:
        click.echo(text, self._stream, nl=False, color=self.is_terminal)


def describe(error: InputError) -> str:
    if error.path is None:
        return error.cause
    line = f":{error.line}" if error.line else ""
    return f"{shown_path(error.path)}{line}: {error.cause}"
