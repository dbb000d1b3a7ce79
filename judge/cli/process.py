"""Sets the process up for a command, and turns whatever ends the command into an exit status."""

import errno
import io
import os
import sys

import click

from judge.app.status import Status, error_for_bug, status_of_error
from judge.cli.group import SUBCOMMANDS, judge
from judge.cli.screen import Screen
from judge.messages.command_line import BadUsage, CannotWriteOutput, Interrupted
from judge.messages.errors import InputError
from judge.messages.translation import display_language, wording_for


def run_command() -> int:
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)  # An answer in a JSON document may have 100,000.
    _prepare_streams()
    arguments = sys.argv[1:]
    options = arguments[: arguments.index("--")] if "--" in arguments else arguments
    screen = Screen(wording_for(display_language()), as_json="--json" in options)
    if screen.words.language != "en" and not screen.as_json:
        from judge.cli.translating import translate_click, translate_help

        translate_click(screen.words)
        translate_help(judge, screen.words)
        SUBCOMMANDS.on_load = lambda command: translate_help(command, screen.words)
    status = _status_of_command(screen)
    screen.print_document()
    return max(status, _status_of_output(screen))


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # It is closed, and the next file opened would take its number.
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # Not every console has Hangul.
    if sys.platform == "win32" and (sys.stdout.isatty() or sys.stderr.isatty()):
        import colorama

        colorama.just_fix_windows_console()  # The classic console shows escape sequences as text.


def _status_of_command(screen: Screen) -> int:
    error: InputError
    try:
        # On Windows, Click expands *, ~ and variables. That suits paths, and would alter a case.
        takes_paths = sys.argv[1:2] != ["add"]
        status = judge.main(
            None, "judge", standalone_mode=False, windows_expand_args=takes_paths, obj=screen
        )
        return status or Status.PASSED
    except click.ClickException as usage:
        usage.show(said := io.StringIO())
        screen.errors.say(said.getvalue().rstrip())
        screen.fail(BadUsage(usage.format_message()))
        return Status.BAD_INPUT
    except (click.Abort, KeyboardInterrupt):
        screen.errors.say(screen.words.say(Interrupted()))
        screen.fail(Interrupted())
        return Status.INTERRUPTED
    except InputError as bad:
        error = bad
    except Exception as bug:
        error = error_for_bug(bug)
    screen.error(error)
    screen.fail(error)
    return status_of_error(error)


def _status_of_output(screen: Screen) -> Status:
    """Flushes the output. A reader that has gone is no failure, but a full disk is."""
    status = Status.PASSED
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # Python flushes once more.
            if error.errno == errno.ENOSPC and stream is sys.stdout:
                screen.error(CannotWriteOutput(error.strerror))
                status = Status.JUDGE_FAILED
    return status
