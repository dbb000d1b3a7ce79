"""A stream to write to: its width, its colours, and a progress line on a terminal."""

import io
import os
import sys
import time
from contextlib import suppress

import click

from judge.problems.errors import InputError
from judge.report.text import clip, one_line, shown_path, wrap

_PROGRESS_INTERVAL = 0.05


class Console:
    def __init__(self, errors: bool = False) -> None:
        self._stream = sys.stderr if errors else sys.stdout
        if isinstance(self._stream, io.TextIOWrapper):
            self._stream.reconfigure(errors="backslashreplace")  # Not every console has Hangul.
        self.is_terminal = self._stream.isatty() and os.environ.get("TERM") != "dumb"
        self._coloured = self.is_terminal and not os.environ.get("NO_COLOR")
        self.width = max(self._measure(), 30)
        self.after_blank_line = False
        self._progress_shown = False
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
        self.write(*wrap(prose, self.width))

    def progress(self, text: str) -> None:
        now = time.monotonic()
        if self.is_terminal and now - self._progress_at > _PROGRESS_INTERVAL:
            self._send("\r" + self.dim(clip(one_line(text), self.width - 1)) + "\x1b[K")
            self._progress_shown, self._progress_at = True, now

    def clear_progress(self) -> None:
        if self._progress_shown:
            self._send("\r\x1b[K")
            self._progress_shown, self._progress_at = False, 0.0

    def error(self, error: InputError) -> None:
        label = self.style("error:", "red", bold=True)
        remedy = wrap(error.remedy, self.width - 2)
        self.write(f"{label} {one_line(describe(error))}", *(f"  {line}" for line in remedy))

    def _send(self, text: str) -> None:
        click.echo(text, self._stream, nl=False, color=self.is_terminal)


def describe(error: InputError) -> str:
    if error.path is None:
        return error.cause
    line = f":{error.line}" if error.line else ""
    return f"{shown_path(error.path)}{line}: {error.cause}"
