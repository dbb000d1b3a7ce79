"""The commands. Each parses, calls one use case, and shows its events.

A command is imported only when it is named, and its use case only when it runs.
"""

import gc
import sys


def main() -> None:
    gc.set_threshold(100_000)  # Imports make many objects and no garbage.
    from judge.cli.process import run_command

    status = run_command()
    gc.freeze()  # Nor is there any need to collect on the way out.
    sys.exit(status)
