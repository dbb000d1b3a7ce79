"""Starts a command on any system, even if its program is one of Windows's batch files.

cmd would split a batch file's arguments at `=` and `,`, and obey `&` and `%` in them. It reads what
a variable expands to only once, so each word travels in a variable and stands in quotes.

The sandbox's harnesses load this, so it imports nothing of ours.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from subprocess import Popen
    from typing import Any


def start(command: list[str], **options: Any) -> Popen[bytes]:
    """Does as `subprocess.Popen`. No word may hold a double quote, or end in a backslash."""
    import subprocess  # Late, since the gateway seldom needs it.

    if sys.platform == "win32" and command[0].lower().endswith((".bat", ".cmd")):
        words = {f"JUDGE_WORD_{number}": word for number, word in enumerate(command)}
        line = " ".join(f'"%{name}%"' for name in words)
        shell = os.path.join(os.environ["SYSTEMROOT"], "System32", "cmd.exe")
        return subprocess.Popen(
            f'cmd /d /v:off /s /c "{line}"', executable=shell, env=os.environ | words, **options
        )
    return subprocess.Popen(command, **options)
