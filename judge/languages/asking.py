"""Asks a tool about itself, outside the sandbox: its version, say, or where it is installed."""

from subprocess import DEVNULL, PIPE, TimeoutExpired

from judge.languages.batch_files import start

_MOST_SECONDS = 60


def output_of(
    command: list[str], stderr: int = DEVNULL, variables: dict[str, str] | None = None
) -> bytes:
    """Returns what a command prints, or nothing if it cannot start or does not end in time."""
    try:
        process = start(command, stdin=DEVNULL, stdout=PIPE, stderr=stderr, env=variables)
    except OSError:
        return b""
    with process:
        try:
            return process.communicate(timeout=_MOST_SECONDS)[0]
        except TimeoutExpired:
            process.kill()
            return b""
